sources += files('exam.c', 'quiz.c', 'scores.c')
