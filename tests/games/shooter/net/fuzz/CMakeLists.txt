# Other presets compile these too, so that they are linted and cannot rot.
add_library(fuzz_packets OBJECT packets.cpp)
add_executable(fuzz_seeds seeds.cpp)
foreach(target fuzz_packets fuzz_seeds)
  target_link_libraries(${target} PUBLIC qm_shooter_net)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endforeach()

if(QUERMESSE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_packets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
