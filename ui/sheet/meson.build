ui_sources += files(
  'lv-preview.c',
  'lv-printing.c',
  'lv-sheet-actions.c',
  'lv-sheet-choices.c',
  'lv-sheet-view.c',
)

ui_sources += gnome.compile_resources('lv-sheet-resources', 'sheet.gresource.xml', c_name: 'lv_sheet')
