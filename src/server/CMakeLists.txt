find_package(Threads REQUIRED)
include(storage/migrations.cmake)

# Linked by their paths, which CMake also puts on the programs' search path.
set(libraries pq sodium sqlite3 utf8proc)
list(TRANSFORM libraries REPLACE ".+" "${QUERMESSE_SERVER_PREFIX}/lib/lib\\0.so")

quermesse_module(qm_server FOLDERS accounts boards cluster storage
  USES qm_farm_rules qm_mines_rules qm_orbita_rules qm_shooter_net
    qm_migrations Threads::Threads ${libraries})
target_include_directories(qm_server SYSTEM PRIVATE ${QUERMESSE_SERVER_PREFIX}/include)
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS QUERMESSE_VERSION="${PROJECT_VERSION}")
# CLI11 takes long to optimise, and runs once.
set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0)
# At -O1, GCC inlines only one half of Asio's coroutine allocator and takes the pair for a mismatch.
set_source_files_properties(listener.cpp PROPERTIES COMPILE_OPTIONS -Wno-mismatched-new-delete)

add_subdirectory(client)

add_executable(quermesse-server main.cpp)
target_link_libraries(quermesse-server PRIVATE qm_server)
