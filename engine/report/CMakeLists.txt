add_library(ink_report STATIC csv.c format.c html.c html_charts.c html_style.c json.c report.c text.c text_charts.c)
target_include_directories(ink_report PUBLIC .)
target_link_libraries(ink_report PUBLIC ink PRIVATE PkgConfig::cjson PkgConfig::utf8proc m)
