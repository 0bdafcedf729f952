battle_needs = [rules_dep]
battle_lib = static_library(
  'livret-battle',
  'lv-activation.c',
  'lv-game.c',
  'lv-plan.c',
  'lv-reserves.c',
  dependencies: battle_needs,
)
battle_dep = declare_dependency(link_with: battle_lib, dependencies: battle_needs)
