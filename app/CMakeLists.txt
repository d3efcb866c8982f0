# The largest come first, since Ninja builds in this order and the small ones then fill the last gap.
biggame_library(window
    FOLDERS window+window/look+window/log+window/map+window/manual+window/panels+window/post+window/mail+window/portal+window/backups
            window/dialogs+window/editor+window/house_rules+window/game_night+window/side_games+window/bots+window/story
    LINKS referee Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent WIDGETS)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/icons/*.png" "${PROJECT_SOURCE_DIR}/data/icons/window/*.png")
qt_add_resources(window icons BASE "${PROJECT_SOURCE_DIR}/data" PREFIX / FILES ${icons})
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(window manual BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${manual})

# All that the public header reaches.
biggame_library(referee FOLDERS sheets+post+post/mail+post/portal+referee/commands
    LINKS envelope referee_core packs Qt6::Network)
target_link_libraries(referee PRIVATE CURL::libcurl httplib qrcodegen)
if(TARGET Qt6Keychain::Qt6Keychain)
    target_compile_definitions(referee PRIVATE BIGGAME_QT_KEYCHAIN)
    target_link_libraries(referee PRIVATE Qt6Keychain::Qt6Keychain)
elseif(NOT WIN32)
    message(STATUS "There is no QtKeychain for Qt 6, so the mail password will be asked for after each start.")
endif()

biggame_library(referee_core FOLDERS referee LINKS table_game map_view)

# These three link only campaign_known, so whatever they show or write comes from a PlayerView.
biggame_library(reports FOLDERS reports LINKS campaign_known)
# For the wording of the table's events, which is all in one header.
target_include_directories(reports PRIVATE "${PROJECT_SOURCE_DIR}/battle_bridge")
biggame_library(map_view FOLDERS map_view LINKS reports Qt6::Gui HOT)
target_include_directories(map_view SYSTEM PRIVATE "${DEFLATE_INCLUDE_DIR}")
target_link_libraries(map_view PRIVATE "${DEFLATE_LIBRARY}")
if(NOT MSVC)
    # Without it, a loop with a square root is not vectorised.
    set_source_files_properties(map_view/raster.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON
        COMPILE_OPTIONS -fno-math-errno)
endif()

biggame_library(packs FOLDERS post/packs+post/packs/order_pad LINKS map_view)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/templates/*")
qt_add_resources(packs templates BASE "${PROJECT_SOURCE_DIR}/data" PREFIX / FILES ${templates})

# From the bytes of a mail or a chat to plain texts. It knows no campaign.
biggame_library(envelope FOLDERS post/envelope LINKS campaign_known)
biggame_library(cli FOLDERS cli LINKS referee)
# What it takes from windows.h would clash with names in its neighbours.
set_source_files_properties(cli/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
target_compile_definitions(cli PRIVATE BIGGAME_VERSION="${PROJECT_VERSION}")

# Their headers need nothing that is built, and to wait for the libraries below would leave a core idle.
set_target_properties(referee_core window PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)

file(GLOB languages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(reports TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled_languages OPTIONS -silent)
qt_add_resources(reports languages BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /i18n FILES ${compiled_languages})

function(biggame_program name)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE cli window)
    target_precompile_headers(${name} REUSE_FROM widget_headers)
    target_compile_definitions(${name} PRIVATE BIGGAME_VERSION="${PROJECT_VERSION}")
endfunction()
biggame_program(biggame)
if(WIN32)
    include("${PROJECT_SOURCE_DIR}/data/install/windows/programs.cmake")
elseif(APPLE)
    include("${PROJECT_SOURCE_DIR}/data/install/macos/bundle.cmake")
endif()
