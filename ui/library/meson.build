ui_sources += files(
  'lv-club-files.c',
  'lv-club-window.c',
  'lv-conflict-window.c',
  'lv-history-window.c',
  'lv-library-actions.c',
  'lv-library-link.c',
  'lv-library-list.c',
  'lv-library-row.c',
  'lv-library-sidebar.c',
  'lv-library-windows.c',
  'lv-shelf.c',
  'lv-templates-window.c',
)
ui_sources += gnome.compile_resources('lv-library-resources', 'library.gresource.xml', c_name: 'lv_library')
