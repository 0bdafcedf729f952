core_tests += 'battle/test-battle'
