# Each game is a folder with rules.c, look.c and whatever else its own meson.build adds.
games = ['tictactoe', 'tree', 'connect4', 'othello', 'xiangqi', 'go']

sources = files('registry.c')
look_sources = []
rows = []
foreach game : games
  sources += files(game / 'rules.c')
  look_sources += files(game / 'look.c')
  rows += 'X(@0@, @1@)'.format(game, game.to_upper())
  if fs.exists(game / 'meson.build')
    subdir(game)
  endif
endforeach
configure_file(output: 'list.h', configuration: {'EVERY_GAME(X)': ' '.join(rows)})
