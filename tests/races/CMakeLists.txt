# The tests that start threads, run again under ThreadSanitizer.
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
add_executable(race_canary EXCLUDE_FROM_ALL canary.c)
target_link_libraries(race_canary PRIVATE OpenMP::OpenMP_C PkgConfig::sdl)
if(NOT CMAKE_C_FLAGS MATCHES "sanitize=thread")
  return()
endif()

add_custom_target(race_tests)
add_dependencies(race_tests race_canary)
foreach(threads openmp sdl)
  add_test(NAME races_canary_${threads} COMMAND race_canary ${threads})
  set_tests_properties(races_canary_${threads} PROPERTIES PASS_REGULAR_EXPRESSION "data race.*unguarded")
endforeach()

foreach(name gridgpu_api gridgpu_paths gridgpu_median gridgpu_filter gridgpu_sad
    engine_sim engine_playouts engine_analytics game_session game_review game_sound)
  add_dependencies(race_tests test_${name})
  add_test(NAME races_${name} COMMAND test_${name})
endforeach()

# Archer tells the sanitizer how OpenMP orders its threads. The libraries' own accesses cannot be judged.
get_filename_component(runtimes ${OpenMP_omp_LIBRARY} DIRECTORY)
find_library(ARCHER archer HINTS ${runtimes} REQUIRED)
get_property(tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${tests} PROPERTY ENVIRONMENT
  OMP_TOOL_LIBRARIES=${ARCHER} OMP_NUM_THREADS=4 OMP_WAIT_POLICY=passive SDL_AUDIODRIVER=dummy
  TSAN_OPTIONS=ignore_noninstrumented_modules=1)
