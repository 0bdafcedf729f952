ui_sources += files('lv-pack-actions.c')
