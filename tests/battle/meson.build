core_tests += 'battle/test-battle'
ui_tests += 'battle/test-planning-window'
