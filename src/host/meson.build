sources = files(
  'native.c',
  'spares.c',
  'sdl/display.c',
  'sdl/input.c',
  'sdl/keyboard.c',
  'sdl/window.c',
)
