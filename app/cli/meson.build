cli_sources = files(
  'lv-cli-activate.c',
  'lv-cli-check.c',
  'lv-cli-event-desk.c',
  'lv-cli-event-entrants.c',
  'lv-cli-event-rounds.c',
  'lv-cli-event.c',
  'lv-cli-export.c',
  'lv-cli-judge.c',
  'lv-cli-library.c',
  'lv-cli-output.c',
  'lv-cli-pack.c',
  'lv-cli-page.c',
  'lv-cli-reserves.c',
  'lv-cli-solve.c',
  'lv-cli.c',
)

foreach folder : ['pack', 'library']
  if import('fs').exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
