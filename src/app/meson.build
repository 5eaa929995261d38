sources = files(
  'adoption.c',
  'app.c',
  'change.c',
  'command_options.c',
  'document.c',
  'exam.c',
  'fresh.c',
  'match.c',
  'preferences.c',
  'prompts.c',
  'quiz.c',
  'reading.c',
  'lesson/built_in.c',
  'lesson/changes.c',
  'lesson/editing.c',
  'lesson/fence.c',
  'lesson/flags.c',
  'lesson/link.c',
  'lesson/link_reading.c',
  'lesson/markdown.c',
  'lesson/pairs.c',
  'lesson/prose.c',
  'lesson/scenes.c',
  'lesson/staging.c',
  'lesson/teaching.c',
)

sources += custom_target(
  input: 'lesson/first.md',
  output: 'first_lesson.c',
  command: [embed, 'first_lesson', '@INPUT@', '@OUTPUT@'],
)
install_data('lesson/first.md', rename: 'minimax-to-alpha-beta.md', install_dir: lessons)
