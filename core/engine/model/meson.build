model_needs = [base_dep]
model_lib = static_library(
  'livret-model',
  'lv-edit.c',
  'lv-matching.c',
  'lv-roster.c',
  dependencies: model_needs,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_needs)
