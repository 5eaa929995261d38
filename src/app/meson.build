sources = files(
  'app.c',
)
