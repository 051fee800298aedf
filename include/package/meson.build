# What tells pkg-config and CMake about the installed headers and command. Both find them from their own place,
# so the whole prefix can be moved.
package = {
  'version': meson.project_version(),
  'command': host_machine.system() == 'windows' ? 'sudoku-check.exe' : 'sudoku-check',
}
foreach folder : ['includedir', 'bindir']
  # On Windows, Python gives backslashes, which both tools take for escapes.
  package += {'from_datadir_to_' + folder: run_command(
    find_program('python3'), '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
    get_option('prefix') / get_option(folder), get_option('prefix') / get_option('datadir'),
    check: true,
  ).stdout().strip().replace('\\', '/')}
endforeach

foreach name, folder : {
  'valid-sudoku.pc': 'pkgconfig',
  'valid-sudoku-config.cmake': 'cmake/valid-sudoku',
  'valid-sudoku-config-version.cmake': 'cmake/valid-sudoku',
}
  configure_file(
    input: name + '.in',
    output: name,
    configuration: package,
    install_dir: get_option('datadir') / folder,
  )
endforeach
