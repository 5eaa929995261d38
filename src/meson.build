# Each module is one library. `uses` is all that it may include, with what those use in turn.
modules = [
  {'name': 'base', 'uses': [], 'links': ['m']},
  {'name': 'tree', 'uses': ['base'], 'links': ['libcmark']},
  {'name': 'option', 'uses': ['tree'], 'links': []},
  {'name': 'game', 'uses': ['option'], 'links': []},
  {'name': 'games', 'uses': ['game'], 'links': []},
  {'name': 'trace', 'uses': ['base'], 'links': []},
  {'name': 'census', 'uses': ['game', 'trace'], 'links': []},
  {'name': 'search', 'uses': ['games', 'trace'], 'links': []},
  {'name': 'check', 'uses': ['search'], 'links': []},
  {'name': 'store', 'uses': ['check'], 'links': ['jansson']},
  {'name': 'marking', 'uses': ['store'], 'links': ['jansson']},
  {'name': 'draw', 'uses': ['base'], 'links': []},
  {'name': 'text', 'uses': ['base'], 'links': []},
  {'name': 'look', 'uses': ['game', 'draw', 'text'], 'links': []},
  {'name': 'looks', 'uses': ['look', 'games'], 'links': []},
  {'name': 'view', 'uses': ['looks', 'census'], 'links': []},
  {'name': 'render', 'uses': ['draw'], 'links': ['sdl2', 'SDL2_ttf', 'cairo', 'harfbuzz', 'fribidi', 'fontconfig', 'libpng', 'freetype2', 'gif']},
  {'name': 'pictures', 'uses': ['search', 'view'], 'links': []},
  {'name': 'export', 'uses': ['pictures', 'render'], 'links': ['sdl2']},
  {'name': 'app', 'uses': ['store', 'pictures'], 'links': ['libcmark']},
  {'name': 'widgets', 'uses': ['look'], 'links': []},
  {'name': 'ui', 'uses': ['app', 'widgets'], 'links': []},
  {'name': 'screens', 'uses': ['ui'], 'links': []},
  {'name': 'host', 'uses': ['screens', 'export'], 'links': ['sdl2', 'x11']},
]

# The page is one file that is sent to students, and these take little of its time.
small_on_the_page = ['tree', 'check', 'store', 'app', 'ui', 'screens']

embed = executable('embed', 'embed.c', native: true)

lessons = get_option('datadir') / 'doc/plyscope/lessons'

# A module's meson.build sets `sources`, and `own` if it has files for some platforms alone.
module = {}
library_of = {}
other_platforms = []
foreach entry : modules
  own = {}
  subdir(entry['name'])
  used = []
  foreach name : entry['uses']
    used += module[name]
  endforeach
  foreach name : entry['links']
    used += libraries[name]
  endforeach
  foreach name, some : own
    sources += name in traits ? some : []
    # Windows's files need its headers, so its own build checks them.
    other_platforms += name in traits + ['windows'] ? [] : some
  endforeach
  is_made_small = 'web' in traits and entry['name'] in small_on_the_page
  built = static_library(
    entry['name'],
    sources,
    include_directories: include,
    dependencies: used,
    override_options: is_made_small ? ['optimization=s'] : [],
  )
  library_of += {entry['name']: built}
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
