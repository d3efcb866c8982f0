# Provides TheBigGame::referee, the library behind referee/biggame.h.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core)
include("${CMAKE_CURRENT_LIST_DIR}/TheBigGameTargets.cmake")
