core_sources += files('lv-changes.c', 'lv-pairing.c', 'lv-sql.c')
