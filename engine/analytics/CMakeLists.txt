target_sources(ink PRIVATE batch.c board.c correlation.c differences.c game.c pattern.c smooth.c survey.c)
