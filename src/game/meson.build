sources = files('game.c', 'notation.c', 'perft.c', 'playout.c', 'setup.c')
