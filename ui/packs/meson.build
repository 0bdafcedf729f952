packs_ui_needs = [session_ui_dep, review_ui_dep, packs_dep, library_dep]
packs_ui_lib = static_library(
  'livret-ui-packs',
  'lv-army-rules-page.c',
  'lv-pack-actions.c',
  'lv-pack-binding.c',
  'lv-pack-chooser.c',
  'lv-pack-controls.c',
  'lv-pack-editor-actions.c',
  'lv-pack-editor.c',
  'lv-pack-meter-view.c',
  'lv-pack-notice.c',
  'lv-price-page.c',
  'lv-record-buttons.c',
  'lv-record-page.c',
  'lv-rulebook-window.c',
  'lv-selector-row.c',
  'lv-words-page.c',
  dependencies: packs_ui_needs,
)
packs_ui_dep = declare_dependency(link_with: packs_ui_lib, dependencies: packs_ui_needs)
ui_resources += gnome.compile_resources('packs-resources', 'packs.gresource.xml', c_name: 'lv_packs')
