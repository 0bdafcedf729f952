ui_sources += files('lv-finding-card.c', 'lv-number-row.c', 'lv-verdict-panel.c')
ui_sources += gnome.compile_resources('verdict-resources', 'verdict.gresource.xml', c_name: 'lv_verdict')
