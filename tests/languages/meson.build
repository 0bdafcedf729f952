core_tests += ['languages/test-locales', 'languages/test-pack-phrases']
