sources += files('fen.c', 'moves.c')
