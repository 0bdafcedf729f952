core_sources += files('lv-pack-path.c', 'lv-pack-sense.c', 'lv-pack-store.c')
