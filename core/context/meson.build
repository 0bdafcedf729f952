context_needs = [packs_dep, print_dep, formats_dep, document_dep, library_dep]
context_lib = static_library(
  'livret-context',
  'lv-context-library.c',
  'lv-context.c',
  'lv-open.c',
  dependencies: context_needs,
)
context_dep = declare_dependency(link_with: context_lib, dependencies: context_needs)
