core_tests += ['battle/test-battle', 'battle/test-game']
ui_tests += 'battle/test-planning-window'
