cli_sources += files('lv-cli-lists.c', 'lv-cli-sharing.c')
