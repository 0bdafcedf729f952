session_ui_needs = [common_ui_dep, context_dep]
session_ui_lib = static_library(
  'livret-ui-session',
  'lv-recent.c',
  'lv-session-files.c',
  'lv-session.c',
  dependencies: session_ui_needs,
)
session_ui_dep = declare_dependency(link_with: session_ui_lib, dependencies: session_ui_needs)
