sources = files(
  'bracketed.c',
  'commas.c',
  'definitions.c',
  'flat.c',
  'number.c',
  'outline.c',
  'read.c',
  'terms.c',
  'tokens.c',
  'tree.c',
  'write.c',
)
