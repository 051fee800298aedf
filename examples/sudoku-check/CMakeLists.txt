# The command for a CMake parent, which include/CMakeLists.txt builds on demand. It uses nlohmann/json
# and zlib if they are installed.
cmake_minimum_required(VERSION 3.12...3.25)
project(sudoku-check LANGUAGES CXX)

find_package(Threads REQUIRED)
find_package(nlohmann_json QUIET)
find_package(ZLIB QUIET)

file(GLOB parts reading/*.cpp judging/distinct/*.cpp writing/*.cpp writing/pictures/*.cpp)
add_executable(sudoku-check main.cpp options/options.cpp ${parts}
  $<IF:$<BOOL:${WIN32}>,platform/windows.cpp,platform/posix.cpp>
  $<IF:$<BOOL:${nlohmann_json_FOUND}>,reading/json/convert.cpp,reading/json/absent.cpp>)
target_include_directories(sudoku-check PRIVATE ../../include)
target_compile_features(sudoku-check PRIVATE cxx_std_20)
target_compile_definitions(sudoku-check PRIVATE $<$<BOOL:${ZLIB_FOUND}>:SUDOKU_CHECK_HAS_ZLIB>)
target_link_libraries(sudoku-check PRIVATE Threads::Threads
  $<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json> $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB>)
# With a generator expression, no folder is added for the configuration.
set_target_properties(sudoku-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}>)

# These flags are those of meson.build, which says why.
if(MSVC)
  target_link_libraries(sudoku-check PRIVATE wsetargv.obj -STACK:8388608)
else()
  target_compile_options(sudoku-check PRIVATE -Og)
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O2)
  target_link_libraries(sudoku-check PRIVATE "$<$<BOOL:${MINGW}>:-municode;-Wl,--stack,8388608>")
endif()
