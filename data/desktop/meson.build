po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

# Skipped under DESTDIR, where the package manager's triggers do it.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)
if meson.version().version_compare('>= 0.64.0')
  gnome.post_install(update_mime_database: find_program('update-mime-database', required: false).found())
endif
