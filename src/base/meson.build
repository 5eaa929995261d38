sources = files(
  'array.c',
  'complaints.c',
  'encoding.c',
  'error.c',
  'file.c',
  'format.c',
  'language.c',
  'path.c',
  'string.c',
  'utf8.c',
  'value.c',
)

own = {
  'posix': files('posix/child.c', 'posix/draft.c', 'posix/process.c', 'posix/system.c'),
  'unix': files('unix/converter.c'),
  'web': files('web/converter.c'),
  'windows': files(
    'windows/child.c',
    'windows/converter.c',
    'windows/draft.c',
    'windows/process.c',
    'windows/system.c',
    'windows/wide.c',
  ),
}
