core_tests += ['rules/test-rules']
