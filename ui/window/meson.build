ui_sources += files(
  'lv-application.c',
  'lv-finding-card.c',
  'lv-number-row.c',
  'lv-recent.c',
  'lv-start-page.c',
  'lv-verdict-panel.c',
  'lv-window-actions.c',
  'lv-window-files.c',
  'lv-window.c',
)
ui_sources += gnome.compile_resources('window-resources', 'window.gresource.xml', c_name: 'lv_window')
