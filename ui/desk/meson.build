ui_sources += files(
  'lv-cap-row.c',
  'lv-correction.c',
  'lv-desk-actions.c',
  'lv-desk-dialogs.c',
  'lv-desk-exports.c',
  'lv-desk-table.c',
  'lv-desk-window.c',
  'lv-event-editor.c',
  'lv-submission-view.c',
)
ui_sources += gnome.compile_resources('lv-desk-resources', 'desk.gresource.xml', c_name: 'lv_desk')
