# Each folder adds to these three, by path without ".c": 'rules/test-slots'.
core_tests = [] # need no display
ui_tests = [] # run under Xvfb
benchmarks = [] # `./dev bench`; built with the window's code, run under Xvfb

subdir('support')
subdir('engine')
subdir('rules')
subdir('formats')
subdir('window')
subdir('battle')
subdir('repair')
subdir('packs')
subdir('print')
subdir('exchange')
subdir('event')
subdir('library')
subdir('languages')
subdir('install')
subdir('fuzz')

test_env = environment({
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'LIVRET_APP': livret.full_path(),
  'LIVRET_CLI': livret_cli.full_path(),
  'LIVRET_LOCALEDIR': meson.project_build_root() / 'po',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
with_display = find_program('../build-aux/with-display')

subdir('page')

foreach path : core_tests
  name = path.replace('/', '-')
  program = executable(name, path + '.c', dependencies: test_dep)
  test(name, program, env: test_env, depends: [livret_cli, catalogues], protocol: 'tap', suite: 'core', timeout: 300)
endforeach

foreach path : ui_tests
  name = path.replace('/', '-')
  program = executable(name, path + '.c', dependencies: test_ui_dep)
  test(
    name,
    with_display,
    args: program,
    env: test_env,
    depends: [livret, livret_cli, catalogues],
    protocol: 'tap',
    suite: 'ui',
    priority: 1,
    timeout: 300,
  )
endforeach

foreach path : benchmarks
  name = path.replace('/', '-')
  program = executable(name, path + '.c', dependencies: test_ui_dep, build_by_default: false)
  benchmark(name, with_display, args: program, env: test_env, depends: [livret, livret_cli], timeout: 900)
endforeach
