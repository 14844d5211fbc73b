find_package(Threads REQUIRED)

add_library(gridgpu_harness STATIC harness.c)
target_link_libraries(gridgpu_harness PUBLIC test_support)

ink_add_test(gridgpu_reference SOURCES reference.c LIBRARIES gridgpu_harness)
ink_add_test(gridgpu_paths GPU SOURCES paths.c LIBRARIES gridgpu_harness)
ink_add_test(gridgpu_api GPU SOURCES api.c LIBRARIES gridgpu_harness Threads::Threads)
ink_add_test(gridgpu_huge GPU_ONLY SOURCES huge.c LIBRARIES gridgpu_harness)
ink_add_test(gridgpu_allocation GPU SOURCES allocation.c LIBRARIES gridgpu_harness)

set(counted malloc calloc)
if(INK_HAVE_CUDA)
  ink_add_test(gridgpu_cuda GPU_ONLY SOURCES cuda.cu LIBRARIES gridgpu_harness gridgpu_life)
  target_compile_definitions(test_gridgpu_allocation PRIVATE TEST_HAVE_CUDA)
  list(APPEND counted cudaMalloc cudaHostAlloc cudaEventCreateWithFlags cudaCreateTextureObject)
endif()
list(TRANSFORM counted PREPEND "LINKER:--wrap=")
target_link_options(test_gridgpu_allocation PRIVATE ${counted})
