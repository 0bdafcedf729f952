collection_ui_needs = [session_ui_dep, collection_dep]
collection_ui_lib = static_library(
  'livret-ui-collection',
  'lv-collection-window.c',
  'lv-holding-row.c',
  'lv-shortfall-card.c',
  dependencies: collection_ui_needs,
)
collection_ui_dep = declare_dependency(link_with: collection_ui_lib, dependencies: collection_ui_needs)
ui_resources += gnome.compile_resources('collection-resources', 'collection.gresource.xml', c_name: 'lv_collection')
