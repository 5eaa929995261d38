sources = files(
  'language.c',
  'wrap.c',
)
