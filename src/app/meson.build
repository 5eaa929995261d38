sources = files(
  'app.c',
  'document.c',
  'edits.c',
  'exam.c',
  'examples.c',
  'fresh.c',
  'match.c',
  'preferences.c',
  'prompts.c',
  'quiz.c',
  'window_terms.c',
)
