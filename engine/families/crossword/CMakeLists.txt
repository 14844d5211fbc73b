target_sources(ink PRIVATE
  board.c bound.c family.c measures.c notation.c play.c record.c score.c search.c survey.c text.c tiles.c)
target_sources(ink PRIVATE gcg.c gcg_read.c gcg_rules.c gcg_score.c gcg_write.c)
