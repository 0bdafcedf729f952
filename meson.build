project(
  'livret',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.62.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.livret.Livret'
datadir = get_option('datadir')
pkgdatadir = datadir / 'livret'

config = configuration_data()
config.set_quoted('LV_APP_ID', app_id)
config.set_quoted('LV_VERSION', meson.project_version())
config.set_quoted('LV_PREFIX', get_option('prefix'))
config.set_quoted('LV_DATADIR', datadir)
config.set_quoted('LV_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', 'livret')
configure_file(output: 'config.h', configuration: config)

root_include = include_directories('.')

# The web page is a build of its own, of the engine's folders and libraries compiled for the purpose.
if host_machine.system() == 'emscripten'
  subdir('ui/page/port')
  foreach folder : ['base', 'model', 'rules', 'xml', 'battle']
    subdir('core/engine' / folder)
  endforeach
  subdir('core/formats/text')
  subdir('ui/page')
  subdir_done()
endif

add_project_arguments(
  '-DG_LOG_DOMAIN="livret"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Callbacks take what their signal gives, and tables leave their rare columns at zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# Every folder has this one, and with it the root from which headers are named.
glib_dep = declare_dependency(
  dependencies: dependency('glib-2.0', version: '>= 2.74', include_type: 'system'),
  include_directories: root_include,
)
gio_dep = dependency('gio-2.0', include_type: 'system')
libxml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
jansson_dep = dependency('jansson', version: '>= 2.8', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
cairo_pdf_dep = dependency('cairo-pdf', version: '>= 1.16', include_type: 'system')
poppler_dep = dependency('poppler-glib', include_type: 'system')
gmime_dep = dependency('gmime-3.0', include_type: 'system')
libarchive_dep = dependency('libarchive', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.36', include_type: 'system')
libcsv_dep = cc.find_library('csv', has_headers: 'csv.h')
glpk_dep = cc.find_library('glpk', has_headers: 'glpk.h')
libm_dep = cc.find_library('m', required: false)
ui_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# The library's search needs FTS5. A cross build finds that out when the library is opened.
if meson.can_run_host_binaries()
  fts5 = cc.run(
    '#include <sqlite3.h>\nint main (void) { return !sqlite3_compileoption_used ("ENABLE_FTS5"); }',
    dependencies: sqlite_dep,
    name: 'SQLite has FTS5',
  )
  assert(fts5.compiled() and fts5.returncode() != 1, 'Livret needs an SQLite that was built with FTS5.')
endif

program_resources = []
if host_machine.system() == 'windows'
  subdir('build-aux/windows')
endif

subdir('data')
subdir('core')
subdir('ui')
subdir('app')
subdir('po')
if get_option('tests')
  subdir(host_machine.system() == 'windows' ? 'tests/windows' : 'tests')
endif
