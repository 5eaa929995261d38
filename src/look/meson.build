sources = files('look.c', 'parts.c')
