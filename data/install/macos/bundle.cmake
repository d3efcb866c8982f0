# biggame.app. Untested: nobody has built it on a Mac.
set(icon "${PROJECT_SOURCE_DIR}/data/icons/biggame.icns")
target_sources(biggame PRIVATE "${icon}")
set_source_files_properties("${icon}" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(biggame PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_LIST_DIR}/Info.plist.in"
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
    INSTALL_RPATH_USE_LINK_PATH ON)
