# Without #embed, a file gets into a constant by being wrapped in a raw string literal. Meson
# configures again when the file changes.
foreach file : ['levels.txt', 'variant_levels.tsv']
  configure_file(
    input: 'levels.inc.in',
    output: import('fs').stem(file) + '.inc',
    configuration: {'text': import('fs').read(file)},
  )
endforeach

examples = []
foreach name : [
  'valid_sudoku', 'dynamic_board', 'level_file', 'game_turn', 'killer', 'rules_at_run_time',
  'own_rule', 'variant_levels', 'samurai', 'editor',
]
  examples += executable(name, name + '.cpp', dependencies: valid_sudoku_dep, override_options: ['optimization=0'])
endforeach
