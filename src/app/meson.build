sources = files(
  'app.c',
  'document.c',
  'exam.c',
  'examples.c',
  'fresh.c',
  'match.c',
  'preferences.c',
  'prompts.c',
  'quiz.c',
)
