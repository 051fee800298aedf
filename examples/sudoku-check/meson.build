# A parent project runs the command during its build, so when it cross-compiles the command is for
# the build machine.
for_build_machine = meson.is_subproject() and meson.is_cross_build()
if for_build_machine and not add_languages('cpp', native: true, required: false)
  subdir_done()
endif
if (for_build_machine ? build_machine : host_machine).system() in ['windows', 'none']
  subdir_done()  # the command needs POSIX
endif

sudoku_check = executable('sudoku-check', 'main.cpp', 'options.cpp', 'report.cpp',
  include_directories: valid_sudoku_includes,
  override_options: is_top_level ? [] : ['cpp_std=c++20', 'optimization=2', 'werror=false'],
  native: for_build_machine,
  build_by_default: is_top_level,
  install: is_top_level,
)
meson.override_find_program('sudoku-check', sudoku_check)
