target_sources(ink PRIVATE careful.c expert.c solver.c)
