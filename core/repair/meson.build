core_sources += files(
  'lv-fix.c',
  'lv-goal.c',
  'lv-move.c',
  'lv-proposals.c',
  'lv-remedies.c',
  'lv-repair.c',
  'lv-search-points.c',
  'lv-search.c',
  'lv-spend.c',
  'lv-steps.c',
)
