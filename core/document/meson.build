core_sources += files('lv-document.c', 'lv-recovery.c')
