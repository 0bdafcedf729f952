core_tests += ['packs/test-store', 'packs/test-edit', 'packs/test-prices']
ui_tests += ['packs/test-editor']
