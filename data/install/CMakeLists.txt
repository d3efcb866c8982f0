# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

# The public header's library. It is shared, so that a client needs nothing but Qt Core to link against it, though
# the library itself draws with Qt Gui.
add_library(public_library SHARED $<TARGET_OBJECTS:referee>)
add_library(TheBigGame::referee ALIAS public_library)
set_target_properties(public_library PROPERTIES
    OUTPUT_NAME biggame-referee EXPORT_NAME referee
    # The header's source interface is stable, but its structs may grow with any release.
    SOVERSION ${PROJECT_VERSION} WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_link_libraries(public_library PUBLIC Qt6::Core PRIVATE referee)
target_compile_features(public_library INTERFACE cxx_std_17)
target_include_directories(public_library INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/app> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/biggame>)
if(UNIX AND NOT APPLE)
    target_link_options(public_library PRIVATE
        LINKER:--no-undefined "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/public_symbols.map")
endif()

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/TheBigGame")
write_basic_package_version_file(TheBigGameConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS biggame BUNDLE DESTINATION .)
install(TARGETS public_library EXPORT TheBigGameTargets)
install(EXPORT TheBigGameTargets NAMESPACE TheBigGame:: DESTINATION "${config_folder}")
install(FILES TheBigGameConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/TheBigGameConfigVersion.cmake"
    DESTINATION "${config_folder}")
install(FILES "${PROJECT_SOURCE_DIR}/app/referee/biggame.h" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/biggame/referee")

# Laid out as in the source, so that the links between the pages hold.
install(FILES "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/examples" TYPE DOC PATTERN build EXCLUDE)

add_custom_target(installable ALL DEPENDS biggame public_library)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT biggame.6.gz DEPENDS biggame write_man_page.cmake VERBATIM
        COMMAND "${CMAKE_COMMAND}" -DPROGRAM=$<TARGET_FILE:biggame> -DPAGE=biggame.6.gz
                -P "${CMAKE_CURRENT_SOURCE_DIR}/write_man_page.cmake")
    target_sources(installable PRIVATE biggame.6.gz)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/biggame.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endif()
if(APPLE OR NOT UNIX)
    return()
endif()

install(FILES ../icons/biggame.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES biggame.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES biggame.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES local.biggame.biggame.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME biggame)
set(CPACK_PACKAGE_CONTACT "The Big Game contributors" CACHE STRING "The package's maintainer: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee's app for a multi-player miniatures campaign")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The Big Game runs the hex map between game nights, keeps each player's secrets,
turns each contact into a battle for a real table, and takes the result back as
casualties and prisoners. Players install nothing: they get a report, and send
orders from their phones.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What is loaded while the program runs, and so is hidden from dpkg-shlibdeps.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n
    fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-base-dev)
include(CPack)
