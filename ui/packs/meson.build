ui_sources += files(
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
  'lv-selector-row.c',
)
ui_sources += gnome.compile_resources('lv-packs-resources', 'packs.gresource.xml', c_name: 'lv_packs')
