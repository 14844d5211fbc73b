target_sources(ink PRIVATE
  board.c family.c measures.c notation.c play.c record.c score.c search.c survey.c text.c tiles.c)
