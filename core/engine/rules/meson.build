rules_needs = [model_dep]
rules_lib = static_library(
  'livret-rules',
  'lv-check-army.c',
  'lv-check-division.c',
  'lv-check-numbers.c',
  'lv-check.c',
  'lv-choices.c',
  'lv-defaults.c',
  'lv-finding.c',
  'lv-labels.c',
  'lv-pack-fields.c',
  'lv-pack.c',
  'lv-prices.c',
  'lv-record.c',
  'lv-report.c',
  'lv-selector.c',
  'lv-slots.c',
  'lv-standing.c',
  'lv-subject.c',
  'lv-terms.c',
  dependencies: rules_needs,
)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: rules_needs)
