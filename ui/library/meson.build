library_ui_needs = [session_ui_dep, packs_ui_dep, desk_ui_dep, library_dep]
library_ui_lib = static_library(
  'livret-ui-library',
  'lv-club-files.c',
  'lv-club-news-view.c',
  'lv-club-rules-banner.c',
  'lv-club-rules-window.c',
  'lv-club-window.c',
  'lv-conflict-window.c',
  'lv-history-window.c',
  'lv-library-actions.c',
  'lv-library-link.c',
  'lv-library-list.c',
  'lv-library-notice.c',
  'lv-library-row.c',
  'lv-library-sidebar.c',
  'lv-library-windows.c',
  'lv-templates-window.c',
  dependencies: library_ui_needs,
)
library_ui_dep = declare_dependency(link_with: library_ui_lib, dependencies: library_ui_needs)
ui_resources += gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'lv_library')
