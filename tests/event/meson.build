core_tests += ['event/test-draw', 'event/test-register', 'event/test-rounds', 'event/test-terms']
core_tests += ['event/test-check', 'event/test-desk', 'event/test-event', 'event/test-inbox', 'event/test-tasks']
ui_tests += ['event/test-desk-window', 'event/test-rounds-window']
benchmarks += ['event/bench-check', 'event/bench-draw', 'event/bench-inbox']

# What bench-check compares a cold start with: livret-cli's libraries, and no work.
executable(
  'empty-program',
  'empty-program.c',
  dependencies: core_dep,
  link_args: cc.get_supported_link_arguments('-Wl,--no-as-needed'),
)
