library_needs = [io_dep, packs_dep, document_dep, event_dep]
library_lib = static_library(
  'livret-library',
  'lv-autosave.c',
  'lv-backup.c',
  'lv-changes.c',
  'lv-club-watch.c',
  'lv-club.c',
  'lv-graph.c',
  'lv-library-edit.c',
  'lv-library-labels.c',
  'lv-library-search.c',
  'lv-library-update.c',
  'lv-library.c',
  'lv-merge.c',
  'lv-revision.c',
  'lv-templates.c',
  dependencies: library_needs,
)
library_dep = declare_dependency(link_with: library_lib, dependencies: library_needs)
