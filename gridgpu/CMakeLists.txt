add_library(gridgpu STATIC
  src/context.c src/error.c src/filter.c src/grid.c src/match.c src/median.c src/names.c src/sad.c
  src/reference/filter.c src/reference/match.c src/reference/median.c src/reference/sad.c
  src/cpu/copy.c src/cpu/cpu.c)
target_include_directories(gridgpu PUBLIC include)
target_link_libraries(gridgpu PRIVATE OpenMP::OpenMP_C)

# Compiles the CPU kernels for one instruction set; the arguments after its name are compiler flags.
function(gg_add_cpu_kernels isa)
  add_library(gridgpu_${isa} OBJECT
    src/cpu/filter.c src/cpu/match.c src/cpu/median.c src/cpu/median_histogram.c src/cpu/sad.c)
  target_include_directories(gridgpu_${isa} PRIVATE include)
  target_compile_definitions(gridgpu_${isa} PRIVATE GG_ISA=${isa})
  target_compile_options(gridgpu_${isa} PRIVATE ${ARGN})
  target_sources(gridgpu PRIVATE $<TARGET_OBJECTS:gridgpu_${isa}>)
endfunction()

gg_add_cpu_kernels(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  gg_add_cpu_kernels(avx2 -mavx2)
  gg_add_cpu_kernels(avx512 -mavx512bw)
  target_compile_definitions(gridgpu PRIVATE GG_X86)
endif()

pkg_check_modules(libpng REQUIRED IMPORTED_TARGET libpng)
add_executable(gridgpu_cli
  cli/bench.c cli/filter.c cli/image.c cli/main.c cli/match.c cli/median.c cli/npy.c cli/options.c cli/pgm.c cli/png.c
  cli/sad.c cli/transform.c
  bench/cases.c bench/measure.c)
set_target_properties(gridgpu_cli PROPERTIES OUTPUT_NAME gridgpu)
target_link_libraries(gridgpu_cli PRIVATE gridgpu PkgConfig::cjson PkgConfig::libpng)

if(INK_HAVE_CUDA)
  target_sources(gridgpu PRIVATE
    src/cuda/copy.cu src/cuda/device.cu src/cuda/dispatch.cu src/cuda/mirror.cu src/cuda/staging.cu
    src/cuda/textures.cu
    src/cuda/filter.cu src/cuda/match.cu src/cuda/median.cu src/cuda/sad.cu)
  target_sources(gridgpu_cli PRIVATE bench/events.cu bench/rivals.cu)
  # Only the headers: the benchmark loads NPP when it runs, so the program does not depend on it.
  find_path(NPP_INCLUDE_DIR npp.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
  if(NPP_INCLUDE_DIR)
    set_source_files_properties(bench/rivals.cu PROPERTIES
      COMPILE_DEFINITIONS GG_HAVE_NPP INCLUDE_DIRECTORIES ${NPP_INCLUDE_DIR})
    target_link_libraries(gridgpu_cli PRIVATE ${CMAKE_DL_LIBS})
  endif()

  add_library(gridgpu_life STATIC EXCLUDE_FROM_ALL examples/life.cu)
  target_include_directories(gridgpu_life PUBLIC examples)
  target_link_libraries(gridgpu_life PUBLIC gridgpu)
else()
  target_sources(gridgpu PRIVATE src/cuda/absent.c)
  target_sources(gridgpu_cli PRIVATE bench/events_absent.c)
endif()
