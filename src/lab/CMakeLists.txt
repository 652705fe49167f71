# portable/ needs only rules, so it also runs as WebAssembly under Node, to be compared with the native build.
add_subdirectory(portable)

if(EMSCRIPTEN)
  add_executable(quermesse-lab node/main.cpp)
  target_link_libraries(quermesse-lab PRIVATE qm_lab_portable)
  target_link_options(quermesse-lab PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
  # The repository's package.json would have Node read a .js file as a module.
  set_target_properties(quermesse-lab PROPERTIES SUFFIX .cjs)
else()
  add_subdirectory(screens)
  quermesse_module(qm_lab FOLDERS film guide USES qm_lab_portable qm_lab_screens qm_server_client qm_server)
  add_executable(quermesse-lab main.cpp)
  target_link_libraries(quermesse-lab PRIVATE qm_lab)
  # CLI11 takes long to optimise, and runs once.
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

  # The guide is in each language that has its texts.
  list(TRANSFORM QUERMESSE_GUIDE_TEXTS REPLACE ".*/([^/]+)/guide/[^/]+$" "\\1" OUTPUT_VARIABLE languages)
  add_custom_command(
    OUTPUT ${QUERMESSE_GUIDE}/en.json
    COMMAND quermesse-lab guide --out ${QUERMESSE_GUIDE} ${languages} > /dev/null
    DEPENDS quermesse-lab
    COMMENT "Painting the guide")
  add_custom_target(guide DEPENDS ${QUERMESSE_GUIDE}/en.json)
endif()
