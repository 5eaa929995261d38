sources = files('game.c', 'notation.c', 'oddity.c', 'perft.c', 'playout.c', 'setup.c')
