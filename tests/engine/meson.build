# Linked whole, and to nothing but GLib and libxml2, so that a call to anything else fails the build.
test(
  'engine-test-alone',
  executable(
    'engine-test-alone',
    'test-alone.c',
    link_whole: [base_lib, model_lib, rules_lib, xml_lib, battle_lib],
    dependencies: [glib_dep, libxml_dep],
  ),
  env: {'G_TEST_SRCDIR': meson.project_source_root(), 'G_TEST_BUILDDIR': meson.project_build_root()},
  protocol: 'tap',
  suite: 'core',
)
