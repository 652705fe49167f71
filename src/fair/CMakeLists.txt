quermesse_module(qm_fair FOLDERS account hub pass rules USES qm_ui qm_farm_view qm_orbita_view qm_mines_view qm_shooter_view)

add_executable(quermesse main.cpp)
target_link_libraries(quermesse PRIVATE qm_fair)
if(EMSCRIPTEN)
  quermesse_site(site quermesse ${PROJECT_BINARY_DIR}/site ${QUERMESSE_GUIDE})
endif()
