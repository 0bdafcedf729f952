test_lib = static_library('livret-test', 'lv-test.c', dependencies: core_dep)
test_dep = declare_dependency(link_with: test_lib, dependencies: core_dep)
test_ui_dep = declare_dependency(dependencies: [test_dep, ui_dep])
