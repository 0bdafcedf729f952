data_resources = gnome.compile_resources('lv-data', 'data.gresource.xml', c_name: 'lv_data')

foreach folder : ['examples', 'packs', 'schemas', 'stylesheets']
  install_subdir(folder, install_dir: pkgdatadir)
endforeach

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
# For running from the build folder.
settings_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

# Under doc/, the only part of the system's data that a confined web browser may read.
manual = custom_target(
  'manual',
  input: 'manual.css',
  output: 'manual',
  depfile: 'manual.d',
  command: [
    find_program('../build-aux/make-manual'),
    find_program('cmark-gfm'),
    meson.project_source_root() / 'docs',
    '@INPUT@',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
  install: true,
  install_dir: datadir / 'doc/livret',
)

install_man('man/livret.1', 'man/livret-cli.1')
install_data('completion/livret-cli', install_dir: datadir / 'bash-completion/completions')

subdir('desktop')
