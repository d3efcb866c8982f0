cmake_minimum_required(VERSION 3.22)
project(TheBigGame VERSION 0.1.0 LANGUAGES CXX)

option(BIGGAME_TESTS "Build the tests and benchmarks" OFF)
option(BIGGAME_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # -O3 takes longer to build and runs no faster here.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Records are meant to be initialised in part.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${BIGGAME_WERROR}>:-Werror>)
    # GCC 12 gives this one for sound uses of std::optional.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

# The moc of Qt 6.4 cannot parse libstdc++'s concepts, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_GLIBCXX_RANGES)

# Before Qt, which would name that folder after the project and not the program.
if(NOT CMAKE_INSTALL_DOCDIR)
    set(CMAKE_INSTALL_DOCDIR share/doc/biggame)
endif()
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Sql Gui PrintSupport Widgets Svg LinguistTools)
find_package(tomlplusplus REQUIRED)

# A library of every source file in those folders. It sees only the headers of the targets that it links, which is
# how the layers are kept apart.
function(biggame_library name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;FILES;LINKS" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARG_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
    add_library(${name} STATIC ${sources} ${ARG_FILES})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${ARG_LINKS})
    target_precompile_headers(${name} PRIVATE ${standard_headers})
endfunction()

set(standard_headers
    <QCoreApplication> <QJsonArray> <QJsonObject> <QRegularExpression> <QStringList> <QVariant>
    <algorithm> <functional> <map> <memory> <optional> <ranges> <set> <variant> <vector>)

add_subdirectory(campaign)
add_subdirectory(battle_bridge)
add_subdirectory(app)
add_subdirectory(data/install)
if(BIGGAME_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TARGET biggame_tests)
    add_subdirectory(examples)
    add_dependencies(biggame_tests one_turn)
    add_test(NAME example_setup COMMAND "${CMAKE_COMMAND}" -E rm -f example.biggame)
    add_test(NAME example_test COMMAND one_turn "${PROJECT_SOURCE_DIR}/examples/ford.toml" example.biggame)
    set_tests_properties(example_setup PROPERTIES FIXTURES_SETUP example)
    set_tests_properties(example_test PROPERTIES FIXTURES_REQUIRED example PASS_REGULAR_EXPRESSION "Battles fought: 1\n")
endif()
