ui_sources += files('lv-desk-actions.c')
