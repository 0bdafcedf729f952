core_sources = [data_resources]

subdir('base')
subdir('model')
subdir('rules')
subdir('formats')
subdir('document')
subdir('battle')
subdir('repair')
subdir('packs')
subdir('print')
subdir('exchange')
subdir('event')
subdir('library')

core_lib = static_library(
  'livret-core',
  core_sources,
  dependencies: core_deps,
  include_directories: root_include,
)
core_dep = declare_dependency(
  link_with: core_lib,
  dependencies: core_deps,
  include_directories: root_include,
)
