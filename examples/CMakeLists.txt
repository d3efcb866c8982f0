# Built with the project's tests, or by itself against an installed copy: cmake -S . -B build && cmake --build build
cmake_minimum_required(VERSION 3.22)
project(BigGameExample LANGUAGES CXX)

if(NOT TARGET TheBigGame::referee)
    find_package(TheBigGame 0.1 REQUIRED)
endif()
add_executable(one_turn one_turn.cpp)
target_link_libraries(one_turn PRIVATE TheBigGame::referee)
