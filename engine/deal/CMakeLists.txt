target_sources(ink PRIVATE code.c fair.c marks.c shelf.c)
