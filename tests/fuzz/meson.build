core_tests += ['fuzz/test-finds', 'fuzz/test-hostile', 'fuzz/test-writes']
benchmarks += ['fuzz/bench-limits']

fuzz_lib = static_library(
  'livret-fuzz',
  'lv-forge.c',
  'lv-fuzz.c',
  'lv-harness-documents.c',
  'lv-harness-lists.c',
  'lv-harness-rules.c',
  'lv-harness-tables.c',
  dependencies: test_dep,
)

# Every build compiles the entry points, though only one with libFuzzer can link them.
fuzzer_lib = static_library('livret-fuzzer', 'fuzzer.c', dependencies: test_dep)
if get_option('fuzz')
  executable(
    'fuzzer',
    link_whole: fuzzer_lib,
    link_with: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    dependencies: test_dep,
  )
endif

# test-writes preloads this into livret-cli.
shared_module(
  'faults',
  'faults.c',
  name_prefix: '',
  dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
)

# A program takes from an archive only what it uses.
test_dep = declare_dependency(link_with: fuzz_lib, dependencies: test_dep)
test_ui_dep = declare_dependency(link_with: fuzz_lib, dependencies: test_ui_dep)
