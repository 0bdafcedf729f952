collection_needs = [rules_dep, io_dep]
collection_lib = static_library(
  'livret-collection',
  'lv-collection-table.c',
  'lv-collection.c',
  'lv-packing.c',
  dependencies: collection_needs,
)
collection_dep = declare_dependency(link_with: collection_lib, dependencies: collection_needs)
