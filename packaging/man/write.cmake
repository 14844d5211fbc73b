# Writes a program's man page from its --help, and one for each command that the help lists.
function(write_page page)
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${HELP2MAN} --no-info --version-string=${VERSION}
    "--source=Inksparrow ${VERSION}" --output=${FOLDER}/${page}.1 ${ARGN} ${PROGRAM})
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND gzip -9n ${FOLDER}/${page}.1)
endfunction()

get_filename_component(name ${PROGRAM} NAME)
file(REMOVE_RECURSE ${FOLDER})
file(MAKE_DIRECTORY ${FOLDER})
write_page(${name} --include=${NOTES})

execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+  +[^\n;]+" rows "${help}")
foreach(row IN LISTS rows)
  string(REGEX MATCH "([a-z]+) +(.*)" row "${row}")
  set(command ${CMAKE_MATCH_1})
  set(notes ${FOLDER}/${command}.h2m)
  file(WRITE ${notes} "[NAME]\n${name}-${command} \\- ${CMAKE_MATCH_2}\n[SEE ALSO]\n.BR ${name} (1)\n")
  write_page(${name}-${command} --include=${notes} "--help-option=${command} --help")
  file(REMOVE ${notes})
endforeach()
