ui_sources += files('lv-repair-actions.c')
