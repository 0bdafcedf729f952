# The web page's template. Only a cross build for Emscripten comes here; see build-aux/page.sh.

subdir('engine')

# Beyond the engine, the page writes a list as text, and says what a sheet and an event's terms say.
# The linker keeps only what that needs, and fails if it needs more.
borrowed_sources = text_sources + files(
  '../../core/event/lv-event-labels.c',
  '../../core/formats/lv-question.c',
  '../../core/formats/lv-reading.c',
  '../../core/io/lv-json.c',
  '../../core/packs/lv-pack-copy.c',
  '../../core/packs/lv-pack-path.c',
  '../../core/packs/lv-pack-stamp.c',
  '../../core/packs/lv-pack-vocabulary.c',
  '../../core/print/lv-paper.c',
  '../../core/print/lv-sheet-divisions.c',
  '../../core/print/lv-sheet-notes.c',
  '../../core/print/lv-sheet-setups.c',
  '../../core/print/lv-sheet.c',
  '../../core/web/lv-web-reference.c',
  '../../core/web/lv-web-setup.c',
)

web_engine = executable(
  'engine',
  'port/lv-web-port.c',
  web_engine_sources,
  borrowed_sources,
  include_directories: 'port',
  # Clang 14 takes a g_autoptr (GMutexLocker) for unused.
  c_args: '-Wno-unused-variable',
  dependencies: [battle_dep, xml_dep, jansson_dep],
  link_args: [
    '-Os',
    '--no-entry',
    '-sMODULARIZE',
    '-sEXPORT_NAME=createEngine',
    '-sENVIRONMENT=web',
    '-sFILESYSTEM=0',
    '-sDYNAMIC_EXECUTION=0',
    '-sALLOW_MEMORY_GROWTH',
    '-sINCOMING_MODULE_JS_API=wasmBinary',
    '-sEXPORTED_FUNCTIONS=_lv_web_call,_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString',
    # GLib calls functions through pointers of other types, which WebAssembly refuses.
    '-sEMULATE_FUNCTION_POINTER_CASTS',
  ],
)

custom_target(
  'livret-page.html',
  input: ['make-template.js', web_engine],
  output: 'livret-page.html',
  depfile: 'livret-page.d',
  command: [
    find_program('node'),
    '@INPUT@',
    find_program('esbuild'),
    find_program('msgfmt'),
    libraries,
    '@OUTPUT@',
    '@DEPFILE@',
  ],
  build_by_default: true,
)
