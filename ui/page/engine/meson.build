# For the page's own build, and for the tests.
web_engine_sources = files(
  'lv-web-edit.c',
  'lv-web-engine.c',
  'lv-web-game.c',
  'lv-web-list.c',
  'lv-web-sheet.c',
)
