# A project that uses valid-sudoku. Put a copy of the library in subprojects/valid-sudoku, or a
# valid-sudoku.wrap in subprojects/, or install it.
project('consumer', 'cpp', default_options: ['cpp_std=c++20'])

valid_sudoku = dependency('valid-sudoku')

# The game is not built unless every level has exactly one solution, and none comes twice.
levels_checked = custom_target(
  input: 'levels.txt',
  output: 'levels.checked',
  command: [find_program('sudoku-check'), '--unique', '--distinct', '--print', 'line', '@INPUT@'],
  capture: true,
)

executable('game', 'game.cpp', levels_checked, dependencies: valid_sudoku)
