# For a CMake project that holds a copy of the library: add_subdirectory of this folder, or
# FetchContent with SOURCE_SUBDIR include. It installs nothing.
cmake_minimum_required(VERSION 3.12...3.25)
project(valid-sudoku LANGUAGES NONE)

if(TARGET valid-sudoku::valid-sudoku)
  return()
endif()
add_library(valid-sudoku::valid-sudoku INTERFACE IMPORTED GLOBAL)
set_target_properties(valid-sudoku::valid-sudoku PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}"
  INTERFACE_COMPILE_FEATURES cxx_std_20)

# The command is built only if something runs it. It is a project of its own, so that it has none of
# the parent's flags, and is for the build machine also in a cross build.
set(source "${CMAKE_CURRENT_SOURCE_DIR}/../examples/sudoku-check")
set(binary "${CMAKE_CURRENT_BINARY_DIR}/sudoku-check")
set(program "${binary}/sudoku-check")
if(CMAKE_HOST_WIN32)
  string(APPEND program .exe)
endif()
set(configure "${CMAKE_COMMAND}" -S "${source}" -B "${binary}")
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
  list(APPEND configure -G "${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
endif()
if(NOT CMAKE_CROSSCOMPILING)
  string(STRIP "${CMAKE_CXX_COMPILER} ${CMAKE_CXX_COMPILER_ARG1}" compiler)
  list(INSERT configure 0 "${CMAKE_COMMAND}" -E env "CXX=${compiler}")
endif()
file(GLOB_RECURSE inputs "${source}/*.?pp" "${CMAKE_CURRENT_SOURCE_DIR}/sudoku/*.hpp")
add_custom_command(OUTPUT "${program}"
  COMMAND ${configure}
  COMMAND "${CMAKE_COMMAND}" --build "${binary}" --config Release --parallel
  COMMAND "${CMAKE_COMMAND}" -E touch "${program}"
  DEPENDS ${inputs}
  COMMENT "Building sudoku-check"
  VERBATIM)
add_custom_target(valid-sudoku-command DEPENDS "${program}")
add_executable(valid-sudoku::sudoku-check IMPORTED GLOBAL)
set_target_properties(valid-sudoku::sudoku-check PROPERTIES IMPORTED_LOCATION "${program}")
add_dependencies(valid-sudoku::sudoku-check valid-sudoku-command)
