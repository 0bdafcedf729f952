test_lib = static_library('livret-test', 'lv-test.c', dependencies: core_dep)
test_dep = declare_dependency(link_with: test_lib, dependencies: core_dep)

unix_print_dep = dependency('gtk4-unix-print', include_type: 'system')
test_ui_lib = static_library('livret-test-ui', 'lv-test-ui.c', dependencies: [core_dep, ui_deps])
test_ui_dep = declare_dependency(link_with: test_ui_lib, dependencies: [test_dep, ui_dep, unix_print_dep])
