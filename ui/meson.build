# Each folder is a library, and may use only those above it; build-aux/layers.sh checks that.
ui_resources = []

subdir('common')
subdir('session')
subdir('army')
subdir('sheet')
subdir('battle')
subdir('repair')
subdir('collection')
subdir('review')
subdir('packs')
subdir('exchange')
subdir('desk')
subdir('library')
subdir('verdict')
subdir('shell')
subdir('page/engine')

# Linked whole, because nothing refers to the resources: they register themselves.
ui_resources_lib = static_library('livret-ui-resources', ui_resources, dependencies: gio_dep)

# The schema and manual are named so that whatever links the window can also run from the build folder.
ui_dep = declare_dependency(
  sources: [settings_schema, manual],
  link_whole: ui_resources_lib,
  dependencies: shell_ui_dep,
)
