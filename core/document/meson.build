document_needs = [xml_dep, io_dep, packs_dep]
document_lib = static_library(
  'livret-document',
  'lv-document.c',
  'lv-recovery.c',
  dependencies: document_needs,
)
document_dep = declare_dependency(link_with: document_lib, dependencies: document_needs)
