add_library(test_player STATIC player.c)
target_link_libraries(test_player PUBLIC test_support ink_window)

foreach(subject games pointer prompts drawing program)
  ink_add_test(game_${subject} GPU SOURCES test_${subject}.c LIBRARIES test_player)
endforeach()
add_dependencies(test_game_program inksparrow)
