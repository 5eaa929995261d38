sources = files('native.c', 'sdl/display.c', 'sdl/window.c')
