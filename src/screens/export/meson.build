sources += files('frames.c', 'place.c', 'sheets.c')
