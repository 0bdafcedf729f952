core_sources += files('lv-event-xml.c', 'lv-event.c', 'lv-terms.c')
