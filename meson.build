project('valid-sudoku', 'cpp',
  version: '1.3.0',
  meson_version: '>=1.0.1',
  default_options: ['cpp_std=c++20', 'optimization=2', 'debug=false', 'warning_level=3'],
)

is_top_level = not meson.is_subproject()
wants_tests = get_option('tests').enabled() or (get_option('tests').auto() and is_top_level)

valid_sudoku_includes = include_directories('include')
# Emscripten's own stack, of 64 KB, is too small for a large search. Every version knows this name for STACK_SIZE.
valid_sudoku_dep = declare_dependency(
  include_directories: valid_sudoku_includes,
  link_args: host_machine.system() == 'emscripten' ? ['-sTOTAL_STACK=1048576'] : [],
)
meson.override_dependency('valid-sudoku', valid_sudoku_dep)
if meson.is_cross_build()
  # The same headers serve a parent's tools, which are built for the build machine.
  meson.override_dependency('valid-sudoku', declare_dependency(include_directories: valid_sudoku_includes), native: true)
endif

if is_top_level
  add_project_arguments(
    meson.get_compiler('cpp').get_supported_arguments(
      '-Wconversion', '-Wsign-conversion', '-Wshadow', '-Wold-style-cast',
    ),
    language: 'cpp',
  )
endif

subdir('examples/sudoku-check')

if wants_tests
  subdir('examples')
  subdir('tests')
endif

if is_top_level
  install_subdir('include/sudoku', install_dir: get_option('includedir'))
  subdir('include/package')
endif
