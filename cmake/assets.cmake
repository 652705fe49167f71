# Fonts and catalogues, made from their sources during the build.
set(QUERMESSE_GENERATED ${PROJECT_BINARY_DIR}/generated)
set(tools ${PROJECT_SOURCE_DIR}/tools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locale/*/*.po)

add_custom_command(
  OUTPUT ${QUERMESSE_GENERATED}/fonts.cpp ${QUERMESSE_GENERATED}/body.woff2 ${QUERMESSE_GENERATED}/display.woff2
  COMMAND ${QUERMESSE_PYTHON} ${tools}/make_fonts.py ${PROJECT_SOURCE_DIR}/node_modules ${QUERMESSE_GENERATED}
  DEPENDS ${tools}/make_fonts.py
  COMMENT "Subsetting the fonts")
add_custom_target(fonts DEPENDS ${QUERMESSE_GENERATED}/fonts.cpp)

add_custom_command(
  OUTPUT ${QUERMESSE_GENERATED}/catalogues.cpp
  COMMAND ${QUERMESSE_PYTHON} ${tools}/make_catalogues.py ${PROJECT_SOURCE_DIR}/locale ${QUERMESSE_GENERATED}/catalogues.cpp
  DEPENDS ${tools}/make_catalogues.py ${catalogues}
  COMMENT "Compiling the catalogues")

add_library(qm_font_data STATIC EXCLUDE_FROM_ALL ${QUERMESSE_GENERATED}/fonts.cpp)
add_dependencies(qm_font_data fonts)
add_library(qm_catalogue_data STATIC EXCLUDE_FROM_ALL ${QUERMESSE_GENERATED}/catalogues.cpp)
