sheet_ui_needs = [session_ui_dep, print_dep, formats_dep]
sheet_ui_lib = static_library(
  'livret-ui-sheet',
  'lv-preview.c',
  'lv-printing.c',
  'lv-sheet-actions.c',
  'lv-sheet-choices.c',
  'lv-sheet-view.c',
  dependencies: sheet_ui_needs,
)
sheet_ui_dep = declare_dependency(link_with: sheet_ui_lib, dependencies: sheet_ui_needs)
ui_resources += gnome.compile_resources('sheet-resources', 'sheet.gresource.xml', c_name: 'lv_sheet')
