pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_image)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)

# Includes run app -> screens -> views -> ui.
add_library(ink_window STATIC
  app/app.c app/window.c
  screens/commands.c screens/play.c screens/play_screen.c screens/prompts.c screens/screen.c
  views/card.c views/layout.c views/panel.c
  views/meld/board.c views/meld/flourish.c views/meld/geometry.c views/meld/legend.c views/meld/letters.c
  views/meld/selection.c views/meld/summary.c views/meld/tile.c
  ui/buttons.c ui/cache.c ui/canvas.c ui/dialog.c ui/fonts.c ui/shapes.c ui/text.c ui/theme.c)
target_include_directories(ink_window PUBLIC .)
target_link_libraries(ink_window PUBLIC ink ink_options PkgConfig::sdl m PRIVATE PkgConfig::fontconfig)

add_executable(inksparrow app/main.c)
target_link_libraries(inksparrow PRIVATE ink_window)
