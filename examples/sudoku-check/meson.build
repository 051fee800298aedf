# A parent project runs the command during its build, so when it cross-compiles the command is for
# the build machine.
for_build_machine = meson.is_subproject() and meson.is_cross_build()
if for_build_machine and not add_languages('cpp', native: true, required: false)
  subdir_done()
endif
system = (for_build_machine ? build_machine : host_machine).system()
if system == 'none'
  subdir_done()
endif
compiler = meson.get_compiler('cpp', native: for_build_machine)

# A parent project downloads nlohmann/json and zlib only if it asks for the feature.
fpuzzles = get_option('fpuzzles')
json = dependency('nlohmann_json', required: false, allow_fallback: false, native: for_build_machine, include_type: 'system')
# Only the header counts. pkg-config may know a copy that this compiler cannot see, or miss one that it can.
if fpuzzles.disabled()
  json = dependency('', required: false)
elif compiler.check_header('nlohmann/json.hpp', dependencies: json)
  json = declare_dependency(dependencies: json)
else
  wrapped = subproject('nlohmann_json', required: fpuzzles.disable_auto_if(not is_top_level))
  json = wrapped.found() ? wrapped.get_variable('nlohmann_json_dep').as_system() : dependency('', required: false)
endif
zlib = json.found() ? compiler.find_library('z', has_headers: 'zlib.h', required: false) : json
if json.found() and not zlib.found() and not for_build_machine
  wrapped = subproject('zlib', required: fpuzzles.disable_auto_if(not is_top_level))
  zlib = wrapped.found() ? wrapped.get_variable('zlib_dep') : zlib
endif

common = {'include_directories': valid_sudoku_includes, 'native': for_build_machine, 'build_by_default': is_top_level}
as_a_guest = is_top_level ? [] : ['cpp_std=c++20', 'debug=false', 'werror=false']

# A parent compiles the command on demand, so only the checks of plain boards are fully optimised.
parts = static_library('sudoku-check-parts', 'options/options.cpp',
  'reading/hints.cpp', 'reading/one_or_many.cpp', 'reading/puzzles.cpp',
  json.found() ? 'reading/json/convert.cpp' : 'reading/json/absent.cpp',
  'judging/distinct/identity.cpp',
  'writing/report.cpp', 'writing/pictures/svg.cpp', 'writing/pictures/jigsaw.cpp',
  dependencies: [json, zlib],
  cpp_args: zlib.found() ? ['-DSUDOKU_CHECK_HAS_ZLIB'] : [],
  pic: false,
  override_options: as_a_guest + (is_top_level ? [] : ['optimization=g']),
  kwargs: common,
)

# On Windows: wide arguments with their wildcards expanded, and the stack that a POSIX program gets.
windows_arguments = []
if system == 'windows' and compiler.get_define('__MINGW32__') != ''
  windows_arguments = ['-municode', '-Wl,--stack,8388608']
elif compiler.get_argument_syntax() == 'msvc'
  windows_arguments = ['wsetargv.obj', '/STACK:8388608']
endif

sudoku_check = executable('sudoku-check', 'main.cpp',
  system == 'windows' ? 'platform/windows.cpp' : 'platform/posix.cpp',
  dependencies: dependency('threads', native: for_build_machine),
  link_with: parts,
  link_args: windows_arguments,
  override_options: as_a_guest + (is_top_level ? [] : ['optimization=2']),
  install: is_top_level,
  kwargs: common,
)
meson.override_find_program('sudoku-check', sudoku_check)

if is_top_level and add_languages('cpp', native: true, required: false)
  manual_page = executable('manual-page', 'options/manual_page.cpp', 'options/options.cpp',
    include_directories: valid_sudoku_includes,
    native: true,
    override_options: ['cpp_std=c++20', 'optimization=0'],
  )
  custom_target(
    output: 'sudoku-check.1',
    command: [manual_page, release_date],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
