core_sources += files('lv-activation.c', 'lv-plan.c', 'lv-reserves.c')
