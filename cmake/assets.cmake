# Fonts and catalogues, made from their sources during the build.
set(QUERMESSE_GENERATED ${PROJECT_BINARY_DIR}/generated)
# Native programs paint these, so the web preset takes them from the native one's folder.
set(QUERMESSE_ICONS ${PROJECT_SOURCE_DIR}/build/native/icons)
set(QUERMESSE_GUIDE ${PROJECT_SOURCE_DIR}/build/native/guide)
set(tools ${PROJECT_SOURCE_DIR}/tools)
file(GLOB QUERMESSE_CATALOGUES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locale/*/*.po)
file(GLOB QUERMESSE_GUIDE_TEXTS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locale/*/guide/guide.po)
file(GLOB ideographic CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locale/ja/*.po ${PROJECT_SOURCE_DIR}/locale/zh-Hans/*.po)

if(EMSCRIPTEN)
  set(QUERMESSE_FONTS ${QUERMESSE_GENERATED}/names.woff2)
  set(font_flags --site)
  set(catalogue_flags --english-only)
else()
  set(QUERMESSE_FONTS ${QUERMESSE_GENERATED}/fonts.cpp)
  add_library(qm_font_data STATIC EXCLUDE_FROM_ALL ${QUERMESSE_FONTS})
  add_dependencies(qm_font_data fonts)
endif()

add_custom_command(
  OUTPUT ${QUERMESSE_FONTS}
  COMMAND ${QUERMESSE_PYTHON} ${tools}/make_fonts.py ${QUERMESSE_GENERATED} ${font_flags}
  DEPENDS ${tools}/make_fonts.py ${ideographic}
  COMMENT "Subsetting the fonts")
add_custom_target(fonts DEPENDS ${QUERMESSE_FONTS})

add_custom_command(
  OUTPUT ${QUERMESSE_GENERATED}/catalogues.cpp
  COMMAND ${QUERMESSE_PYTHON} ${tools}/make_catalogues.py ${QUERMESSE_GENERATED}/catalogues.cpp ${catalogue_flags}
  DEPENDS ${tools}/make_catalogues.py ${QUERMESSE_CATALOGUES}
  COMMENT "Compiling the catalogues")
add_library(qm_catalogue_data STATIC EXCLUDE_FROM_ALL ${QUERMESSE_GENERATED}/catalogues.cpp)
