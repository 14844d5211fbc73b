target_sources(ink PRIVATE
  board.c deal.c family.c maps.c measures.c notation.c play.c record.c search.c shuffle.c text.c trace.c)
add_subdirectory(bots)
add_subdirectory(sim)
