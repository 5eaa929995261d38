cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

needs = [module['ui'], cmocka]
support = static_library('support', 'support.c', 'screens.c', dependencies: needs)
python = find_program('python3')
environment = {
  'PLYSCOPE': program.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}

c_tests = ['search', 'trace', 'view', 'viewer']
foreach name : c_tests
  built = executable('test_' + name, 'test_@0@.c'.format(name), link_with: support, dependencies: needs)
  test(name, built, env: environment, timeout: 900)
endforeach

# Each script, with the programs that it reads the results back with.
scripts = {
  'commands': ['identify'],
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
benchmark('launch', python, args: files('bench_launch.py'), env: environment, depends: program, verbose: true)
