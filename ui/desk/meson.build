desk_ui_needs = [session_ui_dep, packs_ui_dep, review_ui_dep, event_dep, print_dep]
desk_ui_lib = static_library(
  'livret-ui-desk',
  'lv-cap-row.c',
  'lv-desk-actions.c',
  'lv-desk-club.c',
  'lv-desk-dialogs.c',
  'lv-desk-exports.c',
  'lv-desk-prices.c',
  'lv-desk-review.c',
  'lv-desk-table.c',
  'lv-desk-window.c',
  'lv-event-editor.c',
  'lv-submission-view.c',
  dependencies: desk_ui_needs,
)
desk_ui_dep = declare_dependency(link_with: desk_ui_lib, dependencies: desk_ui_needs)
ui_resources += gnome.compile_resources('desk-resources', 'desk.gresource.xml', c_name: 'lv_desk')
