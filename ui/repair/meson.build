ui_sources += files(
  'lv-fix-dialog.c',
  'lv-repair-actions.c',
  'lv-repair-button.c',
  'lv-repair-buttons.c',
  'lv-repair-search.c',
  'lv-spend-dialog.c',
)
ui_sources += gnome.compile_resources('repair-resources', 'repair.gresource.xml', c_name: 'lv_repair')
