# The parts of GLib, libxml2 and Jansson that the engine uses, for wasm32. Their own builds probe the
# compiler for minutes, and GLib's needs libffi and PCRE2 besides.
libraries = get_option('page_libraries')
library_options = ['warning_level=0', 'werror=false']

# Their messages name their files, and a page should not tell where it was built.
add_project_arguments(f'-fmacro-prefix-map=@libraries@/=', language: 'c')

subdir('glib')
subdir('libxml')
subdir('jansson')
