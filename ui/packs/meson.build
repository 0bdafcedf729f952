ui_sources += files('lv-pack-actions.c', 'lv-pack-editor.c')
