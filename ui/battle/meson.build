battle_ui_needs = [session_ui_dep, battle_dep]
battle_ui_lib = static_library(
  'livret-ui-battle',
  'lv-activation-view.c',
  'lv-post-row.c',
  'lv-reserve-bar.c',
  'lv-reserves-view.c',
  dependencies: battle_ui_needs,
)
battle_ui_dep = declare_dependency(link_with: battle_ui_lib, dependencies: battle_ui_needs)
ui_resources += gnome.compile_resources('battle-resources', 'battle.gresource.xml', c_name: 'lv_battle')
