core_sources += files('lv-symbol.c')
