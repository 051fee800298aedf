# What tells pkg-config and CMake about the installed headers. Both find them from their own place,
# so the whole prefix can be moved.
package = {
  'version': meson.project_version(),
  'from_datadir_to_includedir': run_command(
    find_program('python3'), '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
    get_option('prefix') / get_option('includedir'), get_option('prefix') / get_option('datadir'),
    check: true,
  ).stdout().strip(),
}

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
