core_tests += [
  'repair/test-collection',
  'repair/test-exact',
  'repair/test-repair',
  'repair/test-scenario',
  'repair/test-spend',
]
ui_tests += 'repair/test-window'
benchmarks += 'repair/bench-planning'
