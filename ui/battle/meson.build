ui_sources += files('lv-reserves-view.c')
