# biggame_sanitized_tests: the tests, with the libraries compiled again under ASan and UBSan. To be quick to build, it
# takes the tests' own objects and the rest of the app as they are. The linker prefers these objects to the libraries'.
# The three checks that are left out would add half to the time, and ASan finds the accesses that most of them lead to.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr,alignment,null
    -fno-sanitize-recover=all)

add_library(sanitized OBJECT EXCLUDE_FROM_ALL)
foreach(library campaign_known campaign battle_bridge mini_amw table_game referee_core)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(sources ${library} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
        cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${source}" is_generated)
        if(NOT is_generated)
            target_sources(sanitized PRIVATE "${source}")
            get_source_file_property(unit "${source}" TARGET_DIRECTORY ${library} UNITY_GROUP)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
        endif()
    endforeach()
    target_include_directories(sanitized PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
    target_compile_definitions(sanitized PRIVATE $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
endforeach()
target_link_libraries(sanitized PRIVATE Qt6::Core)
target_precompile_headers(sanitized PRIVATE $<TARGET_PROPERTY:core_headers,PRECOMPILE_HEADERS>)
target_compile_definitions(sanitized PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(sanitized PRIVATE ${sanitizers} -Og -g1)
# The linter reads the compile commands, and would check each of these files twice.
set_target_properties(sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD ${BIGGAME_UNITY} UNITY_BUILD_MODE GROUP)

add_executable(biggame_sanitized_tests EXCLUDE_FROM_ALL $<TARGET_OBJECTS:sanitized> $<TARGET_OBJECTS:biggame_tests>)
target_link_libraries(biggame_sanitized_tests PRIVATE $<TARGET_PROPERTY:biggame_tests,LINK_LIBRARIES>)
target_link_options(biggame_sanitized_tests PRIVATE ${sanitizers})
add_dependencies(biggame_sanitized_tests biggame_tests)

# The sanitizers make a test several times slower, which on a slow machine would run into QtTest's limit of five minutes.
set(environment ASAN_OPTIONS=detect_stack_use_after_return=1:malloc_context_size=8 UBSAN_OPTIONS=print_stacktrace=1
    QTEST_DISABLE_STACK_DUMP=1 QTEST_FUNCTION_TIMEOUT=1200000)
foreach(suite IN LISTS library_suites)
    get_filename_component(name "${suite}" NAME_WE)
    add_test(NAME sanitized_${name} CONFIGURATIONS Sanitized COMMAND biggame_sanitized_tests ${name})
    set_tests_properties(sanitized_${name} PROPERTIES LABELS sanitized ENVIRONMENT "${environment}")
endforeach()
