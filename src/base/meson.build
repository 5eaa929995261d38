sources = files(
  'array.c',
  'error.c',
  'file.c',
  'string.c',
  'system_posix.c',
  'utf8.c',
  'value.c',
)
