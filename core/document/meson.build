core_sources += files('lv-document.c')
