ui_sources += files('lv-sheet-actions.c')
