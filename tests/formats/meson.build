core_tests += ['formats/test-formats', 'formats/test-document']
