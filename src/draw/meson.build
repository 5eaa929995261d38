sources = files('canvas.c', 'theme.c')
