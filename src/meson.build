# Each module is one library. `uses` is all that it may include, with what those use in turn.
modules = [
  {'name': 'base', 'uses': [], 'links': ['m']},
  {'name': 'tree', 'uses': ['base'], 'links': []},
  {'name': 'game', 'uses': ['tree'], 'links': []},
  {'name': 'trace', 'uses': ['base'], 'links': []},
  {'name': 'search', 'uses': ['game', 'trace'], 'links': []},
  {'name': 'store', 'uses': ['search'], 'links': ['jansson']},
  {'name': 'draw', 'uses': ['base'], 'links': []},
  {'name': 'text', 'uses': ['base'], 'links': []},
  {'name': 'view', 'uses': ['game', 'trace', 'draw', 'text'], 'links': []},
  {'name': 'render', 'uses': ['draw'], 'links': ['sdl2', 'SDL2_ttf', 'cairo', 'harfbuzz', 'fontconfig', 'libpng', 'freetype2', 'gif']},
  {'name': 'export', 'uses': ['search', 'view', 'render'], 'links': ['sdl2']},
  {'name': 'app', 'uses': ['store', 'export'], 'links': []},
  {'name': 'ui', 'uses': ['app'], 'links': []},
  {'name': 'window', 'uses': ['ui'], 'links': ['sdl2']},
]

embed = executable('embed', 'embed.c', native: true)

module = {}
foreach entry : modules
  subdir(entry['name'])
  used = []
  foreach name : entry['uses']
    used += module[name]
  endforeach
  foreach name : entry['links']
    used += libraries[name]
  endforeach
  built = static_library(entry['name'], sources, include_directories: include, dependencies: used)
  module += {
    entry['name']: declare_dependency(
      link_with: built,
      include_directories: include,
      dependencies: used,
    ),
  }
endforeach

subdir('cli')
program_sources = sources
