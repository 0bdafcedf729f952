army_ui_needs = [session_ui_dep]
army_ui_lib = static_library(
  'livret-ui-army',
  'lv-army-item.c',
  'lv-army-row.c',
  'lv-army-view.c',
  'lv-details-row.c',
  'lv-division-menus.c',
  'lv-division-row.c',
  'lv-end-row.c',
  'lv-quick-add.c',
  'lv-row-details.c',
  'lv-slots-row.c',
  'lv-unit-menus.c',
  'lv-unit-row.c',
  dependencies: army_ui_needs,
)
army_ui_dep = declare_dependency(link_with: army_ui_lib, dependencies: army_ui_needs)
ui_resources += gnome.compile_resources('army-resources', 'army.gresource.xml', c_name: 'lv_army')
