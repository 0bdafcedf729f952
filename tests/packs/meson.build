core_tests += ['packs/test-store', 'packs/test-edit', 'packs/test-prices']
