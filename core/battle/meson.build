core_sources += files('lv-reserves.c')
