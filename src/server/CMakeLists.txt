find_package(Threads REQUIRED)
quermesse_module(qm_server USES qm_core Threads::Threads)
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS QUERMESSE_VERSION="${PROJECT_VERSION}")

add_executable(quermesse-server main.cpp)
target_link_libraries(quermesse-server PRIVATE qm_server)
