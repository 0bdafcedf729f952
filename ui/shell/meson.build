ui_sources += files(
  'lv-application.c',
  'lv-recent.c',
  'lv-start-page.c',
  'lv-window-actions.c',
  'lv-window-files.c',
  'lv-window.c',
)
ui_sources += gnome.compile_resources('shell-resources', 'shell.gresource.xml', c_name: 'lv_shell')
