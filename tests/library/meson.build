core_tests += ['library/test-database', 'library/test-library', 'library/test-club', 'library/test-trials']
ui_tests += 'library/test-window'
benchmarks += 'library/bench-library'
