packs_needs = [rules_dep, xml_dep, io_dep]
packs_lib = static_library(
  'livret-packs',
  'lv-division-types.c',
  'lv-pack-copy.c',
  'lv-pack-describe.c',
  'lv-pack-diff.c',
  'lv-pack-draft.c',
  'lv-pack-edit.c',
  'lv-pack-effect.c',
  'lv-pack-house.c',
  'lv-pack-install.c',
  'lv-pack-meter.c',
  'lv-pack-path.c',
  'lv-pack-stamp.c',
  'lv-pack-store.c',
  'lv-pack-validate.c',
  'lv-pack-vocabulary.c',
  'lv-price-grid.c',
  'lv-price-table.c',
  'lv-rule-sentences.c',
  dependencies: packs_needs,
)
packs_dep = declare_dependency(link_with: packs_lib, dependencies: packs_needs)
