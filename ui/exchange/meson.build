exchange_ui_needs = [session_ui_dep, review_ui_dep, formats_dep]
exchange_ui_lib = static_library(
  'livret-ui-exchange',
  'lv-exchange-actions.c',
  'lv-notes-dialog.c',
  'lv-paste-list.c',
  dependencies: exchange_ui_needs,
)
exchange_ui_dep = declare_dependency(link_with: exchange_ui_lib, dependencies: exchange_ui_needs)
ui_resources += gnome.compile_resources('exchange-resources', 'exchange.gresource.xml', c_name: 'lv_exchange')
