sources = files('blank_page.c', 'native.c', 'spares.c')
own = {
  'desktop': files('sdl/display.c', 'sdl/input.c', 'sdl/keyboard.c', 'sdl/window.c'),
  'web': files('web/files.c', 'web/mirror.c', 'web/storage.c', 'web/tab.c'),
}
