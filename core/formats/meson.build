core_sources += files('lv-pack-xml.c', 'lv-roster-xml.c', 'lv-xml-extensions.c', 'lv-xml-parse.c', 'lv-xml.c')
