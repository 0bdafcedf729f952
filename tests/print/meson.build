core_tests += ['print/test-pdf', 'print/test-sheet']
benchmarks += ['print/bench-sheets']
