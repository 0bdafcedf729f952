event_needs = [io_dep, solve_dep, packs_dep, formats_dep, review_dep]
event_lib = static_library(
  'livret-event',
  'lv-event-labels.c',
  'lv-event-xml.c',
  'lv-event.c',
  'desk/lv-desk-choices.c',
  'desk/lv-desk-papers.c',
  'desk/lv-desk-store.c',
  'desk/lv-desk.c',
  'desk/lv-entrants.c',
  'desk/lv-intake.c',
  'desk/lv-reply.c',
  'desk/lv-submission.c',
  dependencies: event_needs,
)
event_dep = declare_dependency(link_with: event_lib, dependencies: event_needs)
