sources += files('transport.c')
