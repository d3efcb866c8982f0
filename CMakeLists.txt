cmake_minimum_required(VERSION 3.22)
project(TheBigGame VERSION 0.2.0 LANGUAGES CXX)

option(BIGGAME_TESTS "Build the tests" OFF)
option(BIGGAME_BENCHMARKS "Build the benchmarks with the tests" ON)
option(BIGGAME_WERROR "Treat warnings as errors" OFF)
option(BIGGAME_UNITY "Compile each folder as one unit" ON)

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
    if(BIGGAME_WERROR OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
        # Records are meant to be initialised in part.
        add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${BIGGAME_WERROR}>:-Werror>)
        # GCC 12 gives this one for sound uses of std::optional.
        add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    else()
        # To look for warnings would add a tenth to a user's first build.
        add_compile_options(-w)
    endif()
    # Left to itself, GCC spends a tenth of its time collecting garbage. A unit still needs under 1.5 GB.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX NOGDI WIN32_LEAN_AND_MEAN)
endif()
if(MINGW)
    # A whole folder in one unit has more sections than a plain object file can count.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

# The moc of Qt 6.4 cannot parse libstdc++'s concepts, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_GLIBCXX_RANGES)

# Before Qt, which would name that folder after the project and not the program.
if(NOT CMAKE_INSTALL_DOCDIR)
    set(CMAKE_INSTALL_DOCDIR share/doc/biggame)
endif()
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Network Sql Gui PrintSupport Widgets LinguistTools)
include(data/install/libraries.cmake)

# Three precompiled headers serve all the targets: for Qt Core alone, for widgets, and for the tests.
function(biggame_precompiled name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINKS" ${ARGN})
    file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE ${ARG_LINKS})
    target_precompile_headers(${name} PRIVATE
        <QCoreApplication> <QDateTime> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression>
        <QStringList> <QVariant> <algorithm> <deque> <functional> <map> <memory> <optional> <ranges> <set> <span>
        <variant> <vector> ${ARG_HEADERS})
endfunction()
biggame_precompiled(core_headers LINKS Qt6::Core)
biggame_precompiled(widget_headers LINKS Qt6::Widgets
    HEADERS <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMainWindow> <QMenu> <QPainter> <QPainterPath> <QPushButton>)

# Adds the source files of those folders to a target. Each entry, such as `rules/*` or `map+model`, is compiled as one
# unit, which is several times quicker, so private names must differ within it. scripts/lint compiles each file alone.
# Every unit repeats some four seconds of work on headers, and one of over half a minute leaves a core idle.
function(biggame_sources target)
    foreach(folder IN LISTS ARGN)
        string(REPLACE "+" ";" patterns "${folder}")
        list(TRANSFORM patterns APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
        list(TRANSFORM patterns APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
        file(GLOB sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
        target_sources(${target} PRIVATE ${sources})
        list(GET patterns 0 first)
        string(MAKE_C_IDENTIFIER "${first}" unit)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BIGGAME_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Only a HOT library, whose own loops show in the benchmarks, is worth the time that -O2 takes to build.
function(biggame_library name)
    cmake_parse_arguments(ARG "WIDGETS;HOT" "" "FOLDERS;LINKS" ${ARGN})
    add_library(${name} STATIC)
    biggame_sources(${name} ${ARG_FOLDERS})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${ARG_LINKS})
    if(ARG_WIDGETS)
        target_precompile_headers(${name} REUSE_FROM widget_headers)
    else()
        target_precompile_headers(${name} REUSE_FROM core_headers)
    endif()
    # From GCC 13 on, a header that was precompiled at -O2 is refused at -O1.
    if(NOT ARG_HOT AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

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
