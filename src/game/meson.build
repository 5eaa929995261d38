sources = files('game.c', 'notation.c', 'playout.c', 'setup.c')
