core_tests += ['exchange/test-files', 'exchange/test-habits', 'exchange/test-round-trip', 'exchange/test-submissions', 'exchange/test-typed']
ui_tests += ['exchange/test-actions']
core_tests += ['exchange/test-battlescribe']
core_tests += ['exchange/test-documents', 'exchange/test-mail']
