add_subdirectory(fuzz)
if(BIGGAME_FUZZ)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB library_suites CONFIGURE_DEPENDS campaign/*_test.cpp battle_bridge/*_test.cpp)
file(GLOB app_suites CONFIGURE_DEPENDS app/*_test.cpp)
set(suites ${library_suites} ${app_suites})
add_executable(biggame_tests)
biggame_sources(biggame_tests app battle_bridge campaign support)
add_subdirectory(client)
target_include_directories(biggame_tests PRIVATE .)
target_link_libraries(biggame_tests PRIVATE cli window Qt6::Test)
# Only one file knows these paths, so that a compiler cache serves the others in any checkout.
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}/fixtures\";PROGRAM=\"$<TARGET_FILE:biggame>\"")
biggame_precompiled(test_headers LINKS Qt6::Test Qt6::Widgets HEADERS <QTest>)
target_precompile_headers(biggame_tests REUSE_FROM test_headers)
# The tests' own code is quicker to build unoptimised; what they test is optimised.
if(NOT MSVC)
    target_compile_options(test_headers PRIVATE -O0)
    target_compile_options(biggame_tests PRIVATE -O0 "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endif()
set_target_properties(biggame_tests PROPERTIES AUTOMOC ON)
add_dependencies(biggame_tests biggame)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(disk_faults MODULE support/preload/disk_faults.cpp)
    target_link_libraries(disk_faults PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(disk_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(biggame_tests disk_faults)
endif()

foreach(suite IN LISTS suites)
    get_filename_component(name "${suite}" NAME_WE)
    add_test(NAME ${name} COMMAND biggame_tests ${name})
endforeach()

if(NOT MSVC)
    include(sanitized.cmake)
endif()

find_program(NODE_PROGRAM node REQUIRED)
add_test(NAME order_pad_test
    COMMAND "${NODE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/order_pad/order_pad_test.js" "$<TARGET_FILE:biggame>")

find_package(benchmark REQUIRED)
find_package(SQLite3 REQUIRED)
add_executable(biggame_benchmarks support/paths.cpp)
biggame_sources(biggame_benchmarks benchmarks)
target_precompile_headers(biggame_benchmarks REUSE_FROM widget_headers)
target_include_directories(biggame_benchmarks PRIVATE .)
target_link_libraries(biggame_benchmarks PRIVATE cli window Qt6::Test benchmark::benchmark SQLite::SQLite3)
add_dependencies(biggame_benchmarks biggame)
