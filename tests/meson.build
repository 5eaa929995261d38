if get_option('fuzz')
  executable('fuzz_readers', 'engine/fuzz_readers.c', dependencies: part['app'], link_args: '-fsanitize=fuzzer')
else
  # Compiled all the same, so that the warnings and the linters cover it.
  static_library('fuzz_readers', 'engine/fuzz_readers.c', dependencies: part['app'])
endif

static_library('other_platforms', other_platforms, dependencies: [part['frontends'], part['app/screens']], build_by_default: not get_option('tests').disabled())

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

shared = declare_dependency(include_directories: 'support', dependencies: cmocka)
needs = [part['frontends'], part['app/screens'], shared]
engine_support = static_library('support', 'support/samples.c', 'support/support.c', dependencies: [part['formats'], shared])
support = [static_library('driver', 'support/device.c', 'support/monkey.c', 'support/restoring.c', 'support/screens.c', dependencies: needs), engine_support]
runner = static_library('runner', 'support/runner.c', dependencies: [part['formats'], shared])
python = find_program('python3')
environment = {
  'PLYSCOPE': program.full_path(),
  'PLYSCOPE_TESTS': meson.current_source_dir(),
  'PYTHONPATH': meson.current_source_dir() / 'program',
  'PYTHONDONTWRITEBYTECODE': '1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}

# These run only with tests/run --sanitized. They start first, so that no core waits at the end.
longest = ['claims', 'habits', 'monkey', 'small', 'view']

c_tests = {
  'access': ['by_ear', 'contrast'],
  'engine': ['conformance', 'foreign', 'games', 'go', 'hash_map', 'notations', 'options', 'outside_game', 'png', 'records', 'search', 'tape', 'trace'],
  'evaluation': ['engines', 'features'],
  'exams': ['asking', 'beliefs', 'handing_in', 'models', 'practising'],
  'files': ['documents', 'prose', 'readings', 'releases', 'round_trip'],
  'screens': ['claims', 'course', 'devices', 'editor', 'family', 'input', 'lecture', 'lesson', 'links', 'map', 'mcts', 'monkey', 'motion', 'play', 'practice', 'small', 'view', 'viewer', 'words'],
  'questions': ['answers', 'asking_in_place', 'counts', 'textbooks'],
  'workspace': ['lost', 'names', 'saved_form', 'screenshots', 'stale'],
}
foreach folder, names : c_tests
  foreach name : names
    source = folder / 'test_@0@.c'.format(name)
    built = executable('test_' + name, source, link_with: [runner, support], dependencies: needs)
    scratch = {'XDG_CONFIG_HOME': meson.current_build_dir() / 'scratch' / name}
    test(name, built, env: environment + scratch, timeout: 900, priority: name in longest ? 1 : 0, suite: name in longest ? 'long' : '')
  endforeach
endforeach

# With a host of its own and no more than the screens use, so that it links neither SDL nor Cairo.
test_host = executable('test_host', 'screens/test_host.c', link_with: [runner, engine_support], dependencies: [part['app/screens'], shared])
test('host', test_host)

if get_option('b_sanitize').contains('address')
  leaker = executable('leaker', 'support/leaker.c', dependencies: libraries['cairo'])
  test('leaks', python, args: files('program/test_leaks.py'), env: environment + {'LEAKER': leaker.full_path()}, depends: leaker)
else
  static_library('leaker', 'support/leaker.c', dependencies: libraries['cairo'])
endif

# Each script, with the programs that it reads the results back with.
scripts = {
  'class': [],
  'commands': ['identify'],
  'course': [],
  'desktop': ['Xvfb', 'xdotool', 'openbox', 'setxkbmap'],
  'encodings': [],
  'evaluation': ['taskset'],
  'files': [],
  'lessons': ['pdftotext', 'Xvfb', 'xdotool', 'identify'],
  'material': ['identify', 'pdftotext'],
  'gnugo': [],
  'graded': ['pdftotext'],
  'habits': [],
  'help': [],
  'homework': ['pdftotext'],
  'logs': ['cc'],
  'languages': ['xgettext', 'fc-query', 'pdftotext'],
  'manual': [],
  'map': ['pdftotext'],
  'marking': ['cc'],
  'moves': ['cc', 'c++', 'javac', 'node'],
  'pages': [],
  'prose_pictures': ['convert', 'pdftoppm', 'pdftotext'],
  'python_package': ['pdftotext'],
  'questions': ['pdftotext'],
  'readings': ['pdftotext'],
  'releases': ['pdftotext'],
  'rosters': [],
  'runner': [],
  'slides': [],
  'structure': ['nm'],
  'window': ['Xvfb', 'xdotool', 'identify', 'xclip'],
}
# The sanitizers get only these parts, as the rest spends its time in starting programs.
sanitized_parts = {
  'help': ['Help.test_no_line_is_wider_than_the_screen', 'Help.test_each_way_of_asking_gives_the_same_help'],
  'marking': ['Marking.test_an_executable', 'Marking.test_an_unnoticed_full_board_is_named', 'Marking.test_a_notebook_is_a_program', 'Marking.test_berkeleys_agents', 'Marking.test_its_own_game_says_only_what_was_established', 'Marking.test_the_openings_are_tried', 'Marking.test_the_printed_command_replays_the_mistake', 'Marking.test_what_is_not_the_searchs_fault_is_unchecked'],
}
foreach name, tools : scripts
  # The sanitizers change nothing in the shape of the source.
  ready = name != 'structure' or get_option('b_sanitize') == 'none'
  foreach tool : tools
    ready = find_program(tool, required: get_option('tests')).found() and ready
  endforeach
  if ready
    script = files('program/test_@0@.py'.format(name))
    chosen = get_option('b_sanitize') == 'none' ? [] : sanitized_parts.get(name, [])
    test(name, python, args: [script, chosen], env: environment, depends: program, timeout: 900, priority: name in longest ? 1 : 0, suite: name in longest ? 'long' : '')
  endif
endforeach

# These need gigabytes of other programs, so they run only by `meson test --suite outside`.
foreach name : ['impress', 'latex', 'package', 'release', 'spreadsheet']
  script = files('outside/test_@0@.py'.format(name))
  test(name, python, args: script, env: environment, depends: program, timeout: 900, suite: 'outside')
endforeach
add_test_setup('usual', exclude_suites: 'outside', is_default: true)

bench_viewer = executable('bench_viewer', 'bench/bench_viewer.c', link_with: support, dependencies: needs)
benchmark('viewer', bench_viewer, timeout: 900, verbose: true)
benchmark('perft', python, args: files('bench/bench_perft.py'), env: environment, depends: program, timeout: 300, verbose: true)
bench_mcts = executable('bench_mcts', 'bench/bench_mcts.c', link_with: support, dependencies: needs)
benchmark('mcts', bench_mcts, timeout: 900, verbose: true)
bench_marking = executable('bench_marking', 'bench/bench_marking.c', link_with: support, dependencies: needs)
benchmark('marking', bench_marking, verbose: true)
benchmark('10 million frames', bench_viewer, args: 'game=othello depth=8 algo=minimax moves=f5,f4 max-frames=200000000', timeout: 900, verbose: true)
benchmark('100 million frames', bench_viewer, args: 'game=othello depth=10 algo=minimax max-frames=200000000', timeout: 900, verbose: true)
benchmark('100 million frames of alpha-beta', bench_viewer, args: 'game=xiangqi depth=7 order=heuristic max-frames=200000000', timeout: 900, verbose: true)
benchmark('launch', python, args: files('bench/bench_launch.py'), env: environment, depends: program, verbose: true)
