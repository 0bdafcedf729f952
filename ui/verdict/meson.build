verdict_ui_needs = [collection_ui_dep, battle_dep, common_ui_dep, repair_ui_dep]
verdict_ui_lib = static_library(
  'livret-ui-verdict',
  'lv-finding-card.c',
  'lv-number-row.c',
  'lv-rules-popover.c',
  'lv-verdict-bar.c',
  'lv-verdict-panel.c',
  dependencies: verdict_ui_needs,
)
verdict_ui_dep = declare_dependency(link_with: verdict_ui_lib, dependencies: verdict_ui_needs)
ui_resources += gnome.compile_resources('verdict-resources', 'verdict.gresource.xml', c_name: 'lv_verdict')
