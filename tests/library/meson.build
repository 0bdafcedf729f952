core_tests += [
  'library/test-autosave',
  'library/test-club',
  'library/test-club-folder',
  'library/test-club-life',
  'library/test-damage',
  'library/test-database',
  'library/test-library',
  'library/test-mixed-club',
  'library/test-rescue',
  'library/test-trials',
]
ui_tests += ['library/test-club-window', 'library/test-window']
benchmarks += 'library/bench-library'
