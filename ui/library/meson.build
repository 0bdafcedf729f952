ui_sources += files('lv-library-sidebar.c')
