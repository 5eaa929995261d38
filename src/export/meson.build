sources = files(
  'pictures.c',
  'selection.c',
  'separate_files.c',
  'slides.c',
)
