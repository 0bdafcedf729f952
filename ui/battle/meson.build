ui_sources += files(
  'lv-activation-view.c',
  'lv-post-row.c',
  'lv-reserve-bar.c',
  'lv-reserves-view.c',
)
ui_sources += gnome.compile_resources('battle-resources', 'battle.gresource.xml', c_name: 'lv_battle')
