repair_ui_needs = [session_ui_dep, solve_dep]
repair_ui_lib = static_library(
  'livret-ui-repair',
  'lv-repair-actions.c',
  'lv-repair-button.c',
  'lv-repair-buttons.c',
  'lv-solve-dialog.c',
  dependencies: repair_ui_needs,
)
repair_ui_dep = declare_dependency(link_with: repair_ui_lib, dependencies: repair_ui_needs)
ui_resources += gnome.compile_resources('repair-resources', 'repair.gresource.xml', c_name: 'lv_repair')
