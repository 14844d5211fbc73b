file(GLOB sources CONFIGURE_DEPENDS *.c)
target_sources(ink PRIVATE ${sources})
