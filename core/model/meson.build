core_sources += files('lv-edit.c', 'lv-roster.c')
