sources = files(
  'controls.c',
  'field.c',
  'focus.c',
  'keyboard.c',
  'keypad.c',
  'layers.c',
  'rows.c',
  'scroll.c',
  'spoken_names.c',
)
