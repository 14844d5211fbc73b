target_sources(ink PRIVATE frontier.c plan.c playout.c two_way.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(ink PRIVATE $<$<COMPILE_LANGUAGE:C>:-mpopcnt>) # every step of a search counts bits
endif()
if(INK_HAVE_CUDA)
  target_sources(ink PRIVATE cuda/device.cu)
  target_compile_definitions(ink PRIVATE INK_HAVE_CUDA)
endif()
