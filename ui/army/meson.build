ui_sources += files(
  'lv-army-item.c',
  'lv-army-row.c',
  'lv-army-view.c',
  'lv-details-row.c',
  'lv-division-row.c',
  'lv-end-row.c',
  'lv-slots-row.c',
  'lv-unit-menus.c',
  'lv-unit-row.c',
)
ui_sources += gnome.compile_resources('army-resources', 'army.gresource.xml', c_name: 'lv_army')
