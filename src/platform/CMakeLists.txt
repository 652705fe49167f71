if(EMSCRIPTEN)
  quermesse_module(qm_platform FOLDERS web USES qm_core)
else()
  find_package(SDL3 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(painting REQUIRED cairo harfbuzz-cairo fontconfig)
  pkg_check_modules(opus REQUIRED opus)
  find_package(OpenSSL REQUIRED)
  find_package(Threads REQUIRED)
  quermesse_module(qm_platform FOLDERS desktop desktop/net
    USES qm_core qm_font_data SDL3::SDL3 ${painting_LINK_LIBRARIES} ${opus_LINK_LIBRARIES} OpenSSL::SSL Threads::Threads)
  target_include_directories(qm_platform SYSTEM PRIVATE ${painting_INCLUDE_DIRS})
  set_source_files_properties(desktop/options.cpp PROPERTIES COMPILE_DEFINITIONS QUERMESSE_VERSION="${PROJECT_VERSION}")

  add_executable(quermesse-icons EXCLUDE_FROM_ALL desktop/icons/main.cpp)
  target_link_libraries(quermesse-icons PRIVATE qm_platform)
  add_custom_command(
    OUTPUT ${QUERMESSE_ICONS}/icon-512.png
    COMMAND quermesse-icons ${QUERMESSE_ICONS}
    DEPENDS quermesse-icons
    COMMENT "Painting the icons")
  add_custom_target(icons DEPENDS ${QUERMESSE_ICONS}/icon-512.png)
endif()
