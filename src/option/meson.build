sources = files('option.c')
