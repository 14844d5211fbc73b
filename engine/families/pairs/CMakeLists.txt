target_sources(ink PRIVATE
  deal.c faces.c family.c layout.c maps.c measures.c notation.c order.c play.c record.c relaxed.c solver.c text.c)
