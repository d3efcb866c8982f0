biggame_library(battle_bridge FOLDERS field+systems+forces+result+planner LINKS campaign)
biggame_library(mini_amw FOLDERS games/mini_amw LINKS battle_bridge Qt6::Concurrent HOT)
biggame_library(side_games FOLDERS games/pursuit games/umpire+games/solo+games/beasts LINKS battle_bridge)
