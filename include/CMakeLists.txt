# For a CMake project that holds a copy of the library: add_subdirectory of this folder, or
# FetchContent with SOURCE_SUBDIR include. It builds and installs nothing.
cmake_minimum_required(VERSION 3.12...3.25)
project(valid-sudoku LANGUAGES NONE)

if(NOT TARGET valid-sudoku::valid-sudoku)
  add_library(valid-sudoku::valid-sudoku INTERFACE IMPORTED GLOBAL)
  set_target_properties(valid-sudoku::valid-sudoku PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}"
    INTERFACE_LINK_LIBRARIES "$<$<PLATFORM_ID:Emscripten>:-sTOTAL_STACK=1048576>"
    INTERFACE_COMPILE_FEATURES cxx_std_20)
endif()
