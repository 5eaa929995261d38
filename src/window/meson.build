sources = files('display.c', 'window.c')
