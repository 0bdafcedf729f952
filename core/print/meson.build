core_sources += files(
  'lv-booklet.c',
  'lv-enclosure.c',
  'lv-export.c',
  'lv-galley.c',
  'lv-layout-diagram.c',
  'lv-layout-table.c',
  'lv-layout.c',
  'lv-metered-stream.c',
  'lv-page.c',
  'lv-paper.c',
  'lv-pdf-read.c',
  'lv-pdf-write.c',
  'lv-sheet-divisions.c',
  'lv-sheet-notes.c',
  'lv-sheet-setups.c',
  'lv-sheet-xml.c',
  'lv-sheet.c',
  'lv-symbol.c',
  'lv-transcript.c',
  'lv-typesetter.c',
)

core_sources += gnome.compile_resources(
  'lv-print-resources',
  'print.gresource.xml',
  source_dir: '../../data/stylesheets',
  c_name: 'lv_print',
)
