core_tests += ['print/test-reminders', 'print/test-pdf', 'print/test-sheet', 'print/test-sheet-kinds']
ui_tests += ['print/test-sheet-view']
benchmarks += ['print/bench-sheets']
