sources = files(
  'method.c',
  'navigate.c',
  'samples.c',
  'trace.c',
  'value_pool.c',
  'verdict.c',
  'visit.c',
)
