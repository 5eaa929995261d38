sources = files('export.c', 'one_file.c', 'separate_files.c', 'worksheets.c')
