project(
  'plyscope',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=0.63',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=3'],
)

fs = import('fs')
cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DPLYSCOPE_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    # Fused arithmetic would make a seed give different results on different processors.
    '-ffp-contract=off',
    '-Wconversion',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# A part's `own` files are for whichever platforms have that trait.
traits = {
  'emscripten': ['web', 'posix'],
  'windows': ['desktop', 'windows'],
}.get(host_machine.system(), ['desktop', 'posix', 'unix'])

if 'windows' in traits
  # MinGW's isinf() and its kin have a branch for a float, which is warned of though never taken.
  add_project_arguments('-Wno-float-conversion', '-DWIN32_LEAN_AND_MEAN', language: 'c')
endif

include = include_directories('include', 'src')
libraries = {'m': cc.find_library('m', required: false)}
foreach name : ['cairo', 'harfbuzz', 'fribidi', 'libpng', 'zlib', 'jansson', 'libcmark', 'freetype2', 'minizip']
  libraries += {name: dependency(name, include_type: 'system')}
endforeach
foreach name, is_needed : {
  'sdl2': 'desktop' in traits,
  'SDL2_ttf': 'desktop' in traits,
  'fontconfig': 'unix' in traits,
  'x11': host_machine.system() == 'linux',
}
  libraries += {name: dependency(name, required: is_needed, include_type: 'system')}
endforeach
gif = dependency('gif', required: false, include_type: 'system')
libraries += {'gif': gif.found() ? gif : cc.find_library('gif', has_headers: 'gif_lib.h')}

subdir('src')
if 'web' in traits
  subdir('src/frontends/web')
  subdir_done()
endif
program_uses = [part['frontends'], part['app/screens'], part['teaching/grading']]
if 'windows' in traits
  subdir('src/packaging/windows')
  subdir_done()
endif
program = executable('plyscope', program_sources, dependencies: program_uses, install: true)
subdir('src/packaging')
subdir('tests')
