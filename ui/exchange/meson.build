ui_sources += files('lv-exchange-actions.c')
