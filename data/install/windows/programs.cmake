# Windows has programs with a console and programs without, so this one is linked twice. A double click starts
# biggame.exe. A console that is given "biggame" prefers biggame.com, waits for it, and shows what it writes.
biggame_program(biggame_console)
set_target_properties(biggame_console PROPERTIES OUTPUT_NAME biggame SUFFIX .com)
set_target_properties(biggame PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)

enable_language(RC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/biggame.rc.in" biggame.rc)
foreach(program biggame biggame_console)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/biggame.rc")
    # As much stack as Linux gives.
    target_link_options(${program} PRIVATE $<IF:$<BOOL:${MSVC}>,/ENTRY:mainCRTStartup,LINKER:--stack=8388608>)
endforeach()
