base_needs = [glib_dep]
base_lib = static_library(
  'livret-base',
  'lv-error.c',
  'lv-i18n.c',
  'lv-text.c',
  dependencies: base_needs,
)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_needs)
