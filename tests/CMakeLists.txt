find_package(Threads REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

quermesse_tests(test_core FOLDERS core USES qm_core)
quermesse_tests(test_farm_rules FOLDERS games/farm/rules games/farm/bots USES qm_farm_bots)

if(NOT QUERMESSE_RULES_ONLY)
  quermesse_tests(test_platform FOLDERS platform USES qm_platform)
  quermesse_tests(test_audio FOLDERS audio USES qm_audio qm_fair Threads::Threads)
  quermesse_tests(test_server FOLDERS server USES qm_server)
  quermesse_tests(test_ui FOLDERS gfx ui USES qm_ui)
  quermesse_tests(test_farm_view FOLDERS games/farm/view USES qm_farm_view)
endif()
