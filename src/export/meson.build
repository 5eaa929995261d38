sources = files(
  'comparison_slide.c',
  'one_file.c',
  'pictures.c',
  'selection.c',
  'separate_files.c',
  'slides.c',
  'worksheets.c',
)
