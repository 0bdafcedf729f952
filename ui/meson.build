ui_sources = []

subdir('common')
subdir('army')
subdir('sheet')
subdir('battle')
subdir('repair')
subdir('packs')
subdir('exchange')
subdir('desk')
subdir('library')
subdir('verdict')
subdir('shell')

ui_lib = static_library('livret-ui', ui_sources, dependencies: [core_dep, ui_deps])

# Linked whole, because nothing refers to the resources that register themselves.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: [core_dep, ui_deps])
