# The icon and the manifest, which are part of each program's file.
icon_pictures = []
foreach size : ['16', '24', '32', '48', '256']
  icon_pictures += custom_target(
    input: '../../data/icons' / app_id + '.svg',
    output: 'livret-' + size + '.png',
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach

icon = custom_target(
  input: icon_pictures,
  output: 'livret.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

program_resources = import('windows').compile_resources(
  'livret.rc',
  depends: icon,
  depend_files: 'livret.manifest',
  include_directories: include_directories('.'),
)
