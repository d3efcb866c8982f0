# What may be done with a PlayerView alone. It is built without BIGGAME_TRUE_STATE, so model/state.h will not compile.
biggame_library(campaign_known
    FOLDERS base map ruleset orders orders/* bots
    FILES model/army.cpp model/lookup.cpp model/world.cpp
    LINKS Qt6::Core)
target_link_libraries(campaign_known PRIVATE tomlplusplus::tomlplusplus)
file(GLOB rule_sets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/rules/*.toml")
qt_add_resources(campaign_known rule_sets BASE "${PROJECT_SOURCE_DIR}/data" PREFIX / FILES ${rule_sets})

biggame_library(campaign
    FOLDERS dice turn knowledge store import
    FILES model/change_set.cpp model/draft.cpp model/invariants.cpp
    LINKS campaign_known Qt6::Sql)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_include_directories(campaign SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
target_link_libraries(campaign PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_compile_definitions(campaign PUBLIC BIGGAME_TRUE_STATE)
qt_add_resources(campaign formats PREFIX / FILES store/format_1.sql store/format_2.sql store/format_3.sql)
file(GLOB scenarios CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/campaigns/*.toml")
qt_add_resources(campaign scenarios BASE "${PROJECT_SOURCE_DIR}/data" PREFIX / FILES ${scenarios})
