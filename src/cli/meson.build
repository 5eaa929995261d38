sources = files(
  'arguments.c',
  'check_command.c',
  'common.c',
  'compare_command.c',
  'export_command.c',
  'help.c',
  'lessons.c',
  'main.c',
  'page_export.c',
  'text_commands.c',
  'viewer_command.c',
  'worksheet_command.c',
)
