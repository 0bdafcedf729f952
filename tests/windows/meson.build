# The core's tests that need no Unix program or system call. ./dev test-windows runs them.
paths = [
  'battle/test-battle',
  'battle/test-game',
  'event/test-desk',
  'event/test-event',
  'event/test-inbox',
  'event/test-tasks',
  'exchange/test-documents',
  'exchange/test-files',
  'exchange/test-mail',
  'exchange/test-submissions',
  'exchange/test-typed',
  'formats/test-formats',
  'library/test-autosave',
  'library/test-database',
  'library/test-library',
  'library/test-rescue',
  'packs/test-prices',
  'packs/test-recovery',
  'page/test-writing',
  'repair/test-repair',
  'rules/test-rules',
  'windows/test-files-windows',
]

test_lib = static_library(
  'livret-test',
  '../fuzz/lv-forge.c',
  '../support/lv-test.c',
  dependencies: core_dep,
  build_by_default: false,
)
programs = []
foreach path : paths + 'page/page-helper'
  programs += executable(
    path.replace('/', '-'),
    '..' / path + '.c',
    program_resources,
    link_with: test_lib,
    dependencies: core_dep,
    override_options: 'optimization=0',
    build_by_default: false,
  )
endforeach
alias_target('windows-tests', programs)
