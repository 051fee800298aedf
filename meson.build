project('valid-sudoku', 'cpp',
  version: '1.3.0',
  meson_version: '>=1.0.1',
  default_options: ['cpp_std=c++20', 'optimization=2', 'debug=false', 'warning_level=3'],
)

release_date = '2026-12-31'  # for the manual page

is_top_level = not meson.is_subproject()
wants_tests = get_option('tests').enabled() or (get_option('tests').auto() and is_top_level)

valid_sudoku_includes = include_directories('include')
valid_sudoku_dep = declare_dependency(include_directories: valid_sudoku_includes)
meson.override_dependency('valid-sudoku', valid_sudoku_dep)

# The same headers serve a parent's tools, which are built for the build machine. From 1.12, Meson
# configures a subproject once more for that machine, and only that copy may give them.
has_one_copy = meson.version().version_compare('<1.12')
if meson.is_cross_build() and has_one_copy
  meson.override_dependency('valid-sudoku', valid_sudoku_dep, native: true)
elif meson.is_cross_build() and not is_top_level
  dependency('valid-sudoku', native: true, required: false, allow_fallback: true)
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
