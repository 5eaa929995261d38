sources = files(
  'connect4.c',
  'game.c',
  'notation.c',
  'othello.c',
  'registry.c',
  'tictactoe.c',
  'typed_tree.c',
  'xiangqi.c',
  'xiangqi_fen.c',
  'xiangqi_moves.c',
)
