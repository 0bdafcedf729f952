io_needs = [base_dep, gio_dep, gmime_dep, jansson_dep, sqlite_dep, libarchive_dep, libcsv_dep]
io_lib = static_library(
  'livret-io',
  'lv-decode.c',
  'lv-file.c',
  'lv-file-names.c',
  'lv-json.c',
  'lv-lock.c',
  'lv-metered-stream.c',
  'lv-parallel.c',
  host_machine.system() == 'windows' ? 'lv-platform-windows.c' : 'lv-platform-unix.c',
  'lv-recovery-file.c',
  'lv-sql-backup.c',
  'lv-sql-locks.c',
  'lv-sql-pages.c',
  'lv-sql-rescue.c',
  'lv-sql.c',
  'lv-table.c',
  'lv-task.c',
  'lv-zip.c',
  data_resources,
  dependencies: io_needs,
)
io_dep = declare_dependency(link_with: io_lib, dependencies: io_needs)
