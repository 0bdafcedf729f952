jansson_root = libraries / 'jansson/src'

configure_file(
  input: jansson_root / 'jansson_config.h.in',
  output: 'jansson_config.h',
  configuration: {
    'json_inline': 'inline',
    'json_have_long_long': 1,
    'json_have_localeconv': 0,
    'json_have_atomic_builtins': 0,
    'json_have_sync_builtins': 0,
    'var': '', # only in a comment
  },
)
configure_file(output: 'jansson_private_config.h', configuration: {'HAVE_STDINT_H': 1})

jansson_sources = []
foreach name : [
  'dump', 'error', 'hashtable', 'hashtable_seed', 'load', 'memory', 'pack_unpack', 'strbuffer',
  'strconv', 'utf', 'value',
]
  jansson_sources += jansson_root / name + '.c'
endforeach

jansson_dep = declare_dependency(
  link_with: static_library(
    'jansson',
    jansson_sources,
    c_args: ['-w', '-DHAVE_CONFIG_H'],
    override_options: library_options,
  ),
  compile_args: ['-isystem' + jansson_root, '-isystem' + meson.current_build_dir()],
)
