review_needs = [packs_dep, formats_dep]
review_lib = static_library(
  'livret-review',
  'lv-correction.c',
  'lv-list-rows.c',
  'lv-paste.c',
  'lv-price-votes.c',
  dependencies: review_needs,
)
review_dep = declare_dependency(link_with: review_lib, dependencies: review_needs)
