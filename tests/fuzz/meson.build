fuzz_lib = static_library(
  'livret-fuzz',
  'lv-forge.c',
  'lv-fuzz.c',
  'lv-harness-lists.c',
  'lv-harness-rules.c',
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
