core_tests += ['formats/test-formats', 'formats/test-document']
core_tests += ['formats/test-outputs', 'formats/test-samples']
