xml_needs = [rules_dep, libxml_dep]
xml_lib = static_library(
  'livret-xml',
  'lv-pack-xml.c',
  'lv-roster-xml.c',
  'lv-terms-xml.c',
  'lv-xml-extensions.c',
  'lv-xml-parse.c',
  'lv-xml.c',
  dependencies: xml_needs,
)
xml_dep = declare_dependency(link_with: xml_lib, dependencies: xml_needs)
