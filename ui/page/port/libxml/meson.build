libxml_root = libraries / 'libxml2'

libxml_values = configuration_data({
  'VERSION': '2.9.14',
  'LIBXML_VERSION_NUMBER': 20914,
  'LIBXML_VERSION_EXTRA': '',
  'MODULE_EXTENSION': '',
  'WITH_OUTPUT': 1,
  'WITH_PUSH': 1,
  'WITH_TREE': 1,
})
foreach module : [
  'C14N', 'CATALOG', 'DEBUG', 'DOCB', 'FTP', 'HTML', 'HTTP', 'ICONV', 'ICU', 'ISO8859X', 'LEGACY',
  'LZMA', 'MEM_DEBUG', 'MODULES', 'PATTERN', 'READER', 'REGEXPS', 'RUN_DEBUG', 'SAX1', 'SCHEMAS',
  'SCHEMATRON', 'THREADS', 'THREAD_ALLOC', 'TRIO', 'VALID', 'WRITER', 'XINCLUDE', 'XPATH', 'XPTR',
  'ZLIB',
]
  libxml_values.set('WITH_' + module, 0)
endforeach
configure_file(
  input: libxml_root / 'include/libxml/xmlversion.h.in',
  output: 'xmlversion.h',
  configuration: libxml_values,
)

libxml_config = configuration_data({'VA_LIST_IS_ARRAY': false})
foreach feature : [
  'CTYPE_H', 'ERRNO_H', 'FCNTL_H', 'LIMITS_H', 'STDINT_H', 'STDLIB_H', 'TIME_H', 'UNISTD_H', 'VA_COPY',
]
  libxml_config.set('HAVE_' + feature, 1)
endforeach
configure_file(output: 'config.h', configuration: libxml_config)

libxml_sources = []
foreach name : [
  'SAX2', 'buf', 'chvalid', 'dict', 'encoding', 'entities', 'error', 'globals', 'hash', 'list',
  'parser', 'parserInternals', 'threads', 'tree', 'uri', 'valid', 'xmlIO', 'xmlmemory', 'xmlsave',
  'xmlstring',
]
  libxml_sources += libxml_root / name + '.c'
endforeach

# The parent folder comes first, so that <libxml/xmlversion.h> is the one made here.
libxml_arguments = ['-isystem' + meson.current_build_dir() / '..', '-isystem' + libxml_root / 'include']
libxml_dep = declare_dependency(
  link_with: static_library(
    'xml2',
    libxml_sources,
    c_args: [libxml_arguments, '-w'],
    override_options: library_options,
  ),
  compile_args: libxml_arguments,
)
