# What may be done with a PlayerView alone. It is built without BIGGAME_TRUE_STATE, so model/truth/state.h will not compile.
biggame_library(campaign_known
    FOLDERS base+ruleset+map+model+bots orders+rules+rules/*+order_book
    LINKS Qt6::Core HOT)
target_link_libraries(campaign_known PRIVATE tomlplusplus::tomlplusplus)
file(GLOB rule_sets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/rules/*.toml")
qt_add_resources(campaign_known rule_sets BASE "${PROJECT_SOURCE_DIR}/data" PREFIX / FILES ${rule_sets})

biggame_library(campaign
    FOLDERS model/truth+draft+knowledge+store+io/maps rules/*/truth+turn+edit+io+io/generator+io/scenario+io/tables
    LINKS campaign_known Qt6::Sql)
target_include_directories(campaign SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
target_link_libraries(campaign PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB "${ZSTD_LIBRARY}" PkgConfig::LIBZIP)
target_compile_definitions(campaign PUBLIC BIGGAME_TRUE_STATE)
file(GLOB formats RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS store/format_*.sql)
qt_add_resources(campaign formats PREFIX / FILES ${formats})
file(GLOB scenarios CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/campaigns/*.toml")
qt_add_resources(campaign scenarios BASE "${PROJECT_SOURCE_DIR}/data" PREFIX / FILES ${scenarios})
