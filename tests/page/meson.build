# What the browser runs, built natively for the sanitizers. The port is only compiled.
test(
  'page-test-requests',
  executable('page-test-requests', 'test-requests.c', web_engine_sources, dependencies: test_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 300,
)
static_library('livret-page-port', '../../ui/page/port/lv-web-port.c', dependencies: core_dep)

core_tests += 'page/test-writing'
ui_tests += 'page/test-export'

page_helper = executable('page-helper', 'page-helper.c', dependencies: test_dep)

if get_option('page') != ''
  node = find_program('node')
  page_env = test_env
  page_env.set('LIVRET_PAGE_HELPER', page_helper.full_path())

  foreach name : ['test-agreement', 'test-building', 'test-playing', 'test-screens', 'test-storage']
    test(
      'page-' + name,
      node,
      args: ['--test-reporter=tap', files(name + '.js')],
      env: page_env,
      depends: [livret_cli, page_helper],
      suite: 'page',
      timeout: 300,
    )
  endforeach
  benchmark('page-bench-page', node, args: files('bench-page.js'), env: page_env, depends: livret_cli, timeout: 300)
endif
