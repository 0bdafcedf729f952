ui_tests += [
  'window/test-application',
  'window/test-editor',
  'window/test-keyboard',
  'window/test-printing',
  'window/test-right-to-left',
  'window/test-unknown-entries',
  'window/test-walk',
  'window/test-window',
]
benchmarks += ['window/bench-window']

# What bench-window compares Livret's first frame with.
executable('empty-window', 'empty-window.c', dependencies: [glib_dep, ui_deps])
