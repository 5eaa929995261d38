sources += files('board.c', 'playout.c', 'position.c', 'sgf.c', 'sgf_syntax.c', 'sgf_write.c')
