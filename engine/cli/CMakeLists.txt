add_library(ink_options STATIC options.c)
target_include_directories(ink_options PUBLIC .)
target_link_libraries(ink_options PUBLIC ink)

add_executable(inksim main.c command.c apply.c moves.c play.c rules.c run.c)
target_link_libraries(inksim PRIVATE ink_options PkgConfig::cjson OpenMP::OpenMP_C)
