ui_sources += files('lv-exchange-actions.c', 'lv-notes-dialog.c')

ui_sources += gnome.compile_resources('lv-exchange-resources', 'exchange.gresource.xml', c_name: 'lv_exchange')
