# The page: this host and the screens as WebAssembly, with its script, in one file.
runtime = executable(
  'runtime',
  dependencies: [part['app/screens'], part['teaching/homework/printing']],
  link_whole: library_of['frontends'],
  link_args: [
    '-O2',
    '--no-entry',
    '--profiling-funcs',
    '-sALLOW_MEMORY_GROWTH',
    '-sMAXIMUM_MEMORY=2GB',
    '-sINITIAL_MEMORY=32MB',
    '-sTOTAL_STACK=8MB',
    '-sENVIRONMENT=web',
    '-sMODULARIZE',
    '-sEXPORT_NAME=createRuntime',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=FS',
    # The linker reports what is missing; Emscripten would take the script's functions for that.
    '-sLLD_REPORT_UNDEFINED',
    '-sERROR_ON_UNDEFINED_SYMBOLS=0',
    '-sWARN_ON_UNDEFINED_SYMBOLS=0',
  ],
)

# These parts keep no Progress in a structure, but only hand it on. So of their functions, only
# those that name one need be able to pause.
seldom_pausing = []
foreach name : [
  'base', 'base/messages', 'graphics', 'graphics/backends', 'engine/trace',
  'games/common', 'games', 'formats/trees', 'study', 'view', 'view/pictures',
  'teaching/exercises', 'teaching/practice', 'teaching/lessons', 'teaching/homework',
  'teaching/graded', 'app/widgets', 'app/shell', 'app/screens',
]
  seldom_pausing += library_of[name]
endforeach

custom_target(
  input: [runtime, 'page.html'],
  output: 'plyscope.html',
  command: [
    find_program('python3'),
    files('../../packaging/assemble_page.py'),
    '@INPUT@',
    meson.get_external_property('libraries'),
    '@OUTPUT@',
    seldom_pausing,
  ],
  build_by_default: true,
  depend_files: files(
    'script/address.ts',
    'script/article.ts',
    'script/bridge.ts',
    'script/clipboard.ts',
    'script/deck.ts',
    'script/files.ts',
    'script/keys.ts',
    'script/main.ts',
    'script/mirror.ts',
    'script/painter.ts',
    'script/pointer.ts',
    'script/program.ts',
    'script/storage.ts',
  'script/system.ts',
  'script/trouble.ts',
  ),
)
