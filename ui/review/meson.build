review_ui_needs = [common_ui_dep, review_dep]
review_ui_lib = static_library(
  'livret-ui-review',
  'lv-line-row.c',
  'lv-original-view.c',
  'lv-question-row.c',
  'lv-reading-view.c',
  'lv-review-window.c',
  dependencies: review_ui_needs,
)
review_ui_dep = declare_dependency(link_with: review_ui_lib, dependencies: review_ui_needs)
ui_resources += gnome.compile_resources('review-resources', 'review.gresource.xml', c_name: 'lv_review')
