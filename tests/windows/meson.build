# The core's tests that need no Unix program or system call. ./dev test-windows runs them.
paths = [
  'battle/test-battle',
  'battle/test-game',
  'event/test-check',
  'event/test-desk',
  'event/test-draw',
  'event/test-event',
  'event/test-inbox',
  'event/test-register',
  'event/test-rounds',
  'event/test-tasks',
  'event/test-terms',
  'exchange/test-battlescribe',
  'exchange/test-documents',
  'exchange/test-files',
  'exchange/test-habits',
  'exchange/test-mail',
  'exchange/test-quick-add',
  'exchange/test-round-trip',
  'exchange/test-submissions',
  'exchange/test-typed',
  'formats/test-formats',
  'formats/test-samples',
  'fuzz/test-hostile',
  'library/test-autosave',
  'library/test-club',
  'library/test-club-life',
  'library/test-damage',
  'library/test-database',
  'library/test-library',
  'library/test-mixed-club',
  'library/test-rescue',
  'packs/test-edit',
  'packs/test-prices',
  'packs/test-recovery',
  'packs/test-rulebook',
  'packs/test-store',
  'packs/test-words',
  'page/test-writing',
  'print/test-pdf',
  'print/test-reminders',
  'print/test-sheet',
  'print/test-sheet-kinds',
  'repair/test-collection',
  'repair/test-exact',
  'repair/test-repair',
  'repair/test-scenario',
  'repair/test-spend',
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

# What Wine lacks.
programs += shared_library('keyboard', 'keyboard.c', name_prefix: '', build_by_default: false)
programs += executable('add-printer', 'add-printer.c', link_args: '-lwinspool', build_by_default: false)
alias_target('windows-tests', programs)
