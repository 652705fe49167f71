find_package(Threads REQUIRED)
quermesse_module(qm_server USES qm_shooter_net Threads::Threads)
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS QUERMESSE_VERSION="${PROJECT_VERSION}")
# CLI11 takes long to optimise, and runs once.
set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0)
# At -O1, GCC inlines only one half of Asio's coroutine allocator and takes the pair for a mismatch.
set_source_files_properties(listener.cpp PROPERTIES COMPILE_OPTIONS -Wno-mismatched-new-delete)

add_subdirectory(client)

add_executable(quermesse-server main.cpp)
target_link_libraries(quermesse-server PRIVATE qm_server)
