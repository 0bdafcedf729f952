common_ui_needs = [ui_deps, rules_dep, io_dep, print_dep, web_dep]
common_ui_lib = static_library(
  'livret-ui-common',
  'lv-breakpoint-bin.c',
  'lv-dialogs.c',
  'lv-number-field.c',
  'lv-symbol-icon.c',
  'lv-toast-overlay.c',
  'lv-web-export.c',
  'lv-widgets.c',
  dependencies: common_ui_needs,
)
common_ui_dep = declare_dependency(link_with: common_ui_lib, dependencies: common_ui_needs)
