target_sources(ink PRIVATE playouts.c)
