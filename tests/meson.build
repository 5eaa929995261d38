if get_option('fuzz')
  executable('fuzz_readers', 'fuzz_readers.c', dependencies: module['store'], link_args: '-fsanitize=fuzzer')
else
  # Compiled all the same, so that the warnings and the linters cover it.
  static_library('fuzz_readers', 'fuzz_readers.c', dependencies: module['store'])
endif

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

needs = [module['ui'], cmocka]
support = static_library('support', 'support.c', 'screens.c', dependencies: needs)
runner = static_library('runner', 'runner.c', dependencies: needs)
python = find_program('python3')
environment = {
  'PLYSCOPE': program.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}

c_tests = ['search', 'trace', 'notations', 'editor', 'practice', 'family', 'games', 'conformance', 'go', 'mcts', 'play', 'monkey', 'devices', 'words', 'view', 'viewer']
foreach name : c_tests
  built = executable('test_' + name, 'test_@0@.c'.format(name), link_with: [runner, support], dependencies: needs)
  scratch = {'XDG_CONFIG_HOME': meson.current_build_dir() / 'scratch' / name}
  test(name, built, env: environment + scratch, timeout: 900)
endforeach

# Each script, with the programs that it reads the results back with.
scripts = {
  'commands': ['identify'],
  'material': ['identify', 'pdftotext'],
  'gnugo': [],
  'logs': ['cc'],
  'languages': ['xgettext', 'fc-query', 'pdftotext'],
  'manual': [],
  'structure': [],
  'window': ['Xvfb', 'xdotool', 'identify'],
}
foreach name, tools : scripts
  ready = true
  foreach tool : tools
    ready = find_program(tool, required: get_option('tests')).found() and ready
  endforeach
  if ready
    script = files('test_@0@.py'.format(name))
    test(name, python, args: script, env: environment, depends: program, timeout: 900)
  endif
endforeach

bench_viewer = executable('bench_viewer', 'bench_viewer.c', link_with: support, dependencies: needs)
benchmark('viewer', bench_viewer, timeout: 900, verbose: true)
benchmark('perft', python, args: files('bench_perft.py'), env: environment, depends: program, timeout: 300, verbose: true)
bench_mcts = executable('bench_mcts', 'bench_mcts.c', link_with: support, dependencies: needs)
benchmark('mcts', bench_mcts, timeout: 900, verbose: true)
benchmark('10 million frames', bench_viewer, args: 'game=othello depth=8 algo=minimax moves=f5,f4 max-frames=200000000', timeout: 900, verbose: true)
benchmark('100 million frames', bench_viewer, args: 'game=othello depth=10 algo=minimax max-frames=200000000', timeout: 900, verbose: true)
benchmark('launch', python, args: files('bench_launch.py'), env: environment, depends: program, verbose: true)
