sources = files(
  'app.c',
  'document.c',
  'examples.c',
)
