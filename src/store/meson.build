sources = files(
  'comparison_summary.c',
  'format_csv.c',
  'format_jsonl.c',
  'format_text.c',
  'json.c',
  'replay.c',
  'source.c',
  'summary.c',
  'trace_writer.c',
)
