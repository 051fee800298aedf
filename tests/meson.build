cpp = meson.get_compiler('cpp')
python = find_program('python3')
source_root = meson.project_source_root()
has_public_data = import('fs').is_dir(source_root / '../shared/puzzles/public')

# Debian's doctest has no pkg-config file, so its header is looked for before the wrap is used.
doctest = dependency('doctest', method: 'pkg-config', required: false, allow_fallback: false)
if not doctest.found()
  doctest = cpp.has_header('doctest/doctest.h') ? declare_dependency() : subproject('doctest').get_variable('doctest_dep')
endif

test_dep = declare_dependency(
  dependencies: valid_sudoku_dep,
  compile_args: [
    '-DSUDOKU_SOURCE_ROOT="@0@"'.format(source_root),
    '-DSUDOKU_PROJECT_VERSION="@0@"'.format(meson.project_version()),
  ],
)

doctest_main = static_library('doctest_main', 'unit/main.cpp', dependencies: doctest)
foreach name : [
  'validate', 'board', 'kernel', 'moves', 'solutions', 'variants', 'rules', 'parse', 'damage',
  'levels', 'print', 'limits', 'public', 'slow',
]
  program = executable(name + '_test', 'unit' / name + '_test.cpp',
    dependencies: [test_dep, doctest],
    link_with: doctest_main,
    # The slow ones are no use unoptimised.
    override_options: name in ['public', 'slow'] ? ['optimization=2'] : [],
    build_by_default: name != 'slow' and (name != 'public' or has_public_data),
  )
  if name != 'public' or has_public_data
    test(name, program, suite: name == 'slow' ? 'slow' : 'unit', timeout: 900)
  endif
endforeach
add_test_setup('quick', exclude_suites: 'slow', is_default: true)
