ui_tests += ['window/test-window']
