shell_ui_needs = [
  army_ui_dep,
  battle_ui_dep,
  collection_ui_dep,
  desk_ui_dep,
  exchange_ui_dep,
  library_ui_dep,
  packs_ui_dep,
  repair_ui_dep,
  sheet_ui_dep,
  verdict_ui_dep,
]
shell_ui_lib = static_library(
  'livret-ui-shell',
  'lv-application.c',
  'lv-pages.c',
  'lv-start-page.c',
  'lv-window-actions.c',
  'lv-window-open.c',
  'lv-window.c',
  dependencies: shell_ui_needs,
)
shell_ui_dep = declare_dependency(link_with: shell_ui_lib, dependencies: shell_ui_needs)
ui_resources += gnome.compile_resources('shell-resources', 'shell.gresource.xml', c_name: 'lv_shell')
