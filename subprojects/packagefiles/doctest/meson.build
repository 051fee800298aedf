# Gives the header as <doctest/doctest.h>, where a system's package puts it.
project('doctest', version: '2.5.3')

doctest_dep = declare_dependency(include_directories: include_directories('.', is_system: true))
