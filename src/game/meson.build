sources = files(
  'game.c',
  'notation.c',
  'registry.c',
  'tictactoe.c',
  'typed_tree.c',
)
