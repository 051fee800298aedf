cpp = meson.get_compiler('cpp')
python = find_program('python3')
source_root = meson.project_source_root()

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
    cpp.get_supported_arguments('-Wno-c2y-extensions'),  # doctest uses __COUNTER__
  ],
)

# Most tests take longer to optimise than that saves.
unoptimised = ['optimization=0']
doctest_main = static_library('doctest_main', 'unit/main.cpp', dependencies: [test_dep, doctest], override_options: unoptimised)
foreach name : [
  'validate', 'board', 'sets', 'kernel', 'moves', 'solutions', 'variants', 'meanings', 'rules', 'rule_info', 'numbers', 'primitives',
  'search', 'proofs', 'diagnosis', 'parse', 'records', 'packs', 'puzzle_packs', 'damage', 'hiding', 'levels', 'puzzle', 'editing', 'overlapping', 'print',
  'symmetry', 'limits', 'public', 'slow',
]
  is_slow = name in ['limits', 'public', 'slow']
  is_optimised = name in ['public', 'slow', 'symmetry', 'damage'] or (name in ['validate', 'kernel', 'solutions'] and get_option('optimization') != '0')
  program = executable(name + '_test', 'unit' / name + '_test.cpp',
    dependencies: [test_dep, doctest],
    link_with: name == 'public' ? [] : doctest_main,  # it has its own main, to say when it is skipped
    override_options: is_optimised ? ['optimization=2'] : unoptimised,
    build_by_default: not is_slow,
  )
  # The sanitizers run 'unit', and the other compilers 'core': constant evaluation and vector code.
  suites = [{'proofs': 'compile', 'levels': 'compile'}.get(name, is_slow ? 'slow' : 'unit')]
  if name in ['validate', 'board', 'kernel', 'solutions', 'proofs', 'diagnosis', 'parse', 'levels', 'puzzle', 'symmetry']
    suites += 'core'
  endif
  test(name, program, suite: suites, timeout: 900)
endforeach

test('threads',
  executable('threads', 'guest/threads.cpp', 'guest/everything.cpp',
    dependencies: [valid_sudoku_dep, dependency('threads')],
    override_options: unoptimised,
  ),
  suite: 'unit',
)

fuzzed = {'parser': [], 'boards': [], 'rules': [], 'puzzles': []}
if is_variable('sudoku_check') and json.found()
  fuzzed += {'fpuzzles': parts}
endif
foreach name, libraries : fuzzed
  found = meson.current_source_dir() / 'fuzz/found' / name
  test('fuzz_' + name,
    executable('fuzz_' + name, 'fuzz' / name + '.cpp', 'fuzz/replay.cpp', dependencies: test_dep, link_with: libraries,
      override_options: unoptimised),
    args: import('fs').is_dir(found) ? [found] : [],
    suite: 'unit',
    timeout: 300,
  )
endforeach

# The command's own tests also run under wine. The other scripts run the compiler and its programs.
scripts = {'command': 'unit', 'command_puzzles': 'unit', 'command_collections': 'unit'}
if not meson.is_cross_build()
  scripts += {'examples': 'unit', 'docs': 'compile', 'layers': 'compile', 'errors': 'slow', 'guest': 'slow', 'packaging': 'slow'}
endif
if is_variable('sudoku_check') and (not meson.is_cross_build() or host_machine.system() == 'windows')
  script_environment = {
    'PYTHONPATH': meson.current_source_dir() / 'support',
    'PYTHONDONTWRITEBYTECODE': '1',
    'SUDOKU_CXX': ' '.join(cpp.cmd_array()),
    'SUDOKU_CHECK': sudoku_check.full_path(),
    'SUDOKU_EXAMPLES': meson.project_build_root() / 'examples',
    'SUDOKU_VERSION': meson.project_version(),
  }
  foreach name, suite : scripts
    test(name, python,
      args: [files('scripts' / name + '_test.py'), name == 'command' ? ['Command'] : []],
      env: script_environment,
      depends: [name == 'examples' ? examples : [], name.startswith('command') ? sudoku_check : []],
      suite: name.startswith('command') ? [suite, 'command'] : suite,
      priority: suite == 'unit' ? 0 : 1,  # the longest go first
      timeout: 900,
    )
  endforeach
  test('undecided', python,
    args: [files('scripts/command_test.py'), 'Slow'],
    env: script_environment,
    depends: sudoku_check,
    suite: 'slow',
    timeout: 900,
  )
  if not meson.is_cross_build()
    subdir('benchmarks')
  endif
endif

add_test_setup('quick', exclude_suites: 'slow', is_default: true)
add_test_setup('all')
