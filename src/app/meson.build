sources = files(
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
)
