core_sources += files('lv-error.c', 'lv-file.c', 'lv-i18n.c', 'lv-text.c')
