sources = files(
  'faces.c',
  'gif.c',
  'palette.c',
  'png.c',
  'raster.c',
  'shapes.c',
  'tikz.c',
  'typesetter.c',
  'vector.c',
)

foreach name, file : {'text': 'text.otf', 'bold': 'bold.otf', 'code': 'code.ttf', 'pieces': 'pieces.otf'}
  sources += custom_target(
    input: meson.project_source_root() / 'fonts' / file,
    output: 'font_@0@.c'.format(name),
    command: [embed, 'font_' + name, '@INPUT@', '@OUTPUT@'],
  )
endforeach
