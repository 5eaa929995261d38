sources = files(
  'array.c',
  'error.c',
  'file.c',
  'language.c',
  'string.c',
  'system_posix.c',
  'utf8.c',
  'value.c',
)
