subdir('cli')

livret = executable('livret', 'livret.c', program_resources, dependencies: ui_dep, install: true, win_subsystem: 'windows')
livret_cli = executable('livret-cli', 'livret-cli.c', cli_sources, program_resources, dependencies: core_dep, install: true)
