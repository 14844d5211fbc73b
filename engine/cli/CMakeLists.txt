add_library(ink_options STATIC options.c)
target_include_directories(ink_options PUBLIC . ../../common)
target_link_libraries(ink_options PUBLIC ink)

add_library(ink_commands STATIC bulk.c command.c findings.c progress.c)
target_link_libraries(ink_commands PUBLIC ink_options ink_report PkgConfig::cjson m)

add_executable(inksim main.c apply.c balance.c compare.c compare_report.c moves.c play.c replay.c rules.c run.c sweep.c)
target_sources(inksim PRIVATE analyze.c analyze_board.c analyze_deals.c analyze_smooth.c bag.c deal.c dealt.c)
target_link_libraries(inksim PRIVATE ink_commands PkgConfig::utf8proc)

find_package(MPI QUIET COMPONENTS C)
message(STATUS "inksim-mpi: ${MPI_C_FOUND}")
if(MPI_C_FOUND)
  add_executable(inksim-mpi mpi.c)
  target_link_libraries(inksim-mpi PRIVATE ink_commands MPI::MPI_C)
endif()
