sources = files(
  'alphabeta.c',
  'expectiminimax.c',
  'minimax.c',
  'mtdf.c',
  'negamax.c',
  'negascout.c',
  'options.c',
  'order.c',
  'search.c',
  'study.c',
  'table.c',
  'visit.c',
)
