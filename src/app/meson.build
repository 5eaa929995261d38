sources = files(
  'app.c',
  'document.c',
  'exam.c',
  'examples.c',
  'fresh.c',
  'prompts.c',
  'quiz.c',
)
