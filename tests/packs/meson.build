core_tests += ['packs/test-store', 'packs/test-edit', 'packs/test-prices', 'packs/test-recovery', 'packs/test-words', 'packs/test-rulebook']
ui_tests += ['packs/test-editor']
