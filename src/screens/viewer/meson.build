sources += files('map.c', 'transport.c')
