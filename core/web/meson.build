web_sources = files('lv-web-page.c', 'lv-web-reference.c', 'lv-web-setup.c')
if get_option('page') != ''
  web_sources += gnome.compile_resources(
    'lv-web-resources',
    'web.gresource.xml',
    source_dir: get_option('page'),
    c_name: 'lv_web',
  )
endif

web_needs = [event_dep]
web_lib = static_library(
  'livret-web',
  web_sources,
  c_args: '-DLV_HAVE_WEB_PAGE=@0@'.format((get_option('page') != '').to_int()),
  dependencies: web_needs,
)
web_dep = declare_dependency(link_with: web_lib, dependencies: web_needs)
