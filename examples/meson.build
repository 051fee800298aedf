# Without #embed, a file gets into a constant by being wrapped in a raw string literal. Meson
# configures again when levels.txt changes.
levels_inc = configure_file(
  input: 'levels.inc.in',
  output: 'levels.inc',
  configuration: {'text': import('fs').read('levels.txt')},
)

examples = []
foreach name : [
  'valid_sudoku', 'dynamic_board', 'level_file', 'game_turn', 'killer', 'rules_at_run_time',
  'own_rule',
]
  examples += executable(name, name + '.cpp', dependencies: valid_sudoku_dep)
endforeach
