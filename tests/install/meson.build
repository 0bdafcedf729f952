core_tests += ['install/test-manual', 'install/test-reference']
ui_tests += ['install/test-install']
