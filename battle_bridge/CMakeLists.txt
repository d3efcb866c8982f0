biggame_library(battle_bridge FOLDERS * LINKS campaign Qt6::Concurrent)
