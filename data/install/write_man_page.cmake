# cmake -DPROGRAM=biggame -DPAGE=biggame.6.gz -P write_man_page.cmake
# Without a name or a time in it, so that the same program always gives the same file.
execute_process(COMMAND "${PROGRAM}" --man-page COMMAND gzip -9n OUTPUT_FILE "${PAGE}" COMMAND_ERROR_IS_FATAL ANY)
