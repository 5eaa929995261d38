sources = look_sources + files('registry.c')
