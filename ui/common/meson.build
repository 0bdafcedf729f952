ui_sources += files(
  'lv-dialogs.c',
  'lv-symbol-icon.c',
  'lv-widgets.c',
)
