core_sources += files(
  'lv-decode.c',
  'lv-import.c',
  'lv-reading.c',
  'lv-sniff.c',
  'lv-sources.c',
  'lv-table.c',
  'lv-zip.c',
)
