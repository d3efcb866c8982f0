# A program of its own, since the other tests all have a QApplication.
add_executable(core_client core_client.cpp)
target_link_libraries(core_client PRIVATE TheBigGame::referee)
set_target_properties(core_client PROPERTIES CXX_STANDARD 17)
add_dependencies(biggame_tests core_client)
add_test(NAME core_client_test COMMAND core_client)
add_test(NAME client_without_application_test COMMAND core_client none)
