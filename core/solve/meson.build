solve_needs = [rules_dep, battle_dep, gio_dep]
solve_lib = static_library(
  'livret-solve',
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
  dependencies: solve_needs,
)
solve_dep = declare_dependency(link_with: solve_lib, dependencies: solve_needs)
