pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)
set(INK_DICT_DIR /usr/share/dict CACHE PATH "Where the lists french and ngerman are installed")
set(INK_SCOWL_DIR /usr/share/dict/scowl CACHE PATH "Where the scowl word lists are installed")
set(INK_WORDNET_DIR /usr/share/wordnet CACHE PATH "Where the WordNet database is installed")

include(core/embed_assets.cmake)
ink_embed_assets(${PROJECT_SOURCE_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets.c)

add_library(ink STATIC
  ${CMAKE_CURRENT_BINARY_DIR}/assets.c
  core/assets.c core/bots.c core/draft.c core/error.c core/family.c core/game.c core/rules.c core/rules_file.c
  core/settings.c core/text.c core/view.c
  core/record.c core/record_read.c core/record_rules.c core/record_text.c core/record_write.c
  words/alphabet.c words/glossary.c words/languages.c words/list.c words/load.c words/slurs.c words/wordnet.c
  words/words.c
  sim/contrast.c sim/sim.c sim/tally.c)
target_include_directories(ink PUBLIC include PRIVATE . ../common ${RANDOM123_INCLUDE_DIR})
target_compile_definitions(ink PRIVATE
  INK_DICT_DIR="${INK_DICT_DIR}" INK_SCOWL_DIR="${INK_SCOWL_DIR}" INK_WORDNET_DIR="${INK_WORDNET_DIR}")
target_link_libraries(ink PUBLIC gridgpu PRIVATE PkgConfig::inih PkgConfig::utf8proc OpenMP::OpenMP_C m)

add_subdirectory(analytics)
add_subdirectory(deal)
add_subdirectory(families/crossword)
add_subdirectory(families/meld)
add_subdirectory(families/pairs)

ink_share_library(ink "The rules engine of Inksparrow" REQUIRES gridgpu LIBRARIES PkgConfig::inih PkgConfig::utf8proc m)

if(INK_COMMANDS)
  add_subdirectory(report)
  add_subdirectory(cli)
endif()
