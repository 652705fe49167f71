# quermesse_site(NAME PROGRAM FOLDER [GUIDE])
# Links the executable PROGRAM for the page, and adds a target NAME that assembles a site from it.
# GUIDE is the folder that `lab guide` writes, which need not exist.
function(quermesse_site name program folder)
  target_link_options(${program} PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sINVOKE_RUN=0
    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/web/*)
  if(ARGN)
    file(GLOB guide_files CONFIGURE_DEPENDS ${ARGN}/*.json)
    list(APPEND sources ${guide_files} ${QUERMESSE_GUIDE_TEXTS} ${root}/tools/make_guide.py)
    set(guide_option --guide ${ARGN})
  endif()
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp)
  add_custom_command(
    OUTPUT ${stamp}
    BYPRODUCTS ${folder}/index.html
    COMMAND ${QUERMESSE_PYTHON} ${root}/tools/make_site.py $<TARGET_FILE:${program}> ${QUERMESSE_GENERATED} ${QUERMESSE_ICONS} ${folder}
      ${guide_option}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${program} ${sources} ${root}/tools/make_site.py fonts ${QUERMESSE_FONTS} ${QUERMESSE_CATALOGUES}
      ${QUERMESSE_ICONS}/icon-512.png
    COMMENT "Assembling ${name}")
  add_custom_target(${name} ALL DEPENDS ${stamp})
endfunction()
