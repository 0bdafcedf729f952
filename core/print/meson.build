print_needs = [battle_dep, xml_dep, io_dep, packs_dep, pangocairo_dep, cairo_pdf_dep, libm_dep]
print_lib = static_library(
  'livret-print',
  'lv-booklet.c',
  'lv-embedded-list.c',
  'lv-galley.c',
  'lv-layout-diagram.c',
  'lv-layout-table.c',
  'lv-layout.c',
  'lv-page-text.c',
  'lv-page.c',
  'lv-paper.c',
  'lv-pdf-write.c',
  'lv-sheet-divisions.c',
  'lv-sheet-notes.c',
  'lv-sheet-setups.c',
  'lv-sheet-xml.c',
  'lv-sheet.c',
  'lv-symbol.c',
  'lv-typesetter.c',
  gnome.compile_resources(
    'lv-print-resources',
    'print.gresource.xml',
    source_dir: '../../data/stylesheets',
    c_name: 'lv_print',
  ),
  dependencies: print_needs,
)
print_dep = declare_dependency(link_with: print_lib, dependencies: print_needs)
