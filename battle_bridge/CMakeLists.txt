biggame_library(battle_bridge
    FOLDERS field+systems+forces+result+planner+games/pursuit+games/umpire LINKS campaign)
biggame_library(mini_amw FOLDERS games/mini_amw LINKS battle_bridge Qt6::Concurrent HOT)
biggame_library(table_game FOLDERS games/table+games/solo+games/beasts LINKS mini_amw)
