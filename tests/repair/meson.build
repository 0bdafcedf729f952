core_tests += 'repair/test-repair'
benchmarks += 'repair/bench-planning'
