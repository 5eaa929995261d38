sources = files(
  'method.c',
  'navigate.c',
  'trace.c',
  'value_pool.c',
  'visit.c',
)
