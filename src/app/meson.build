sources = files(
  'app.c',
  'document.c',
  'exam.c',
  'examples.c',
  'fresh.c',
  'match.c',
  'prompts.c',
  'quiz.c',
)
