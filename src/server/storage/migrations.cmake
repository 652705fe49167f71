# Compiles the files of migrations/ into the server, in the order of their numbers.
file(GLOB files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(texts "")
set(number 0)
foreach(file IN LISTS files)
  math(EXPR number "${number} + 1")
  if(NOT file MATCHES "/0*${number}_[a-z_]+\\.sql$")
    message(FATAL_ERROR "${file} is not migration ${number}")
  endif()
  file(READ ${file} text)
  string(APPEND texts "R\"sql(${text})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/migrations.cpp @ONLY CONTENT [[
#include "server/storage/migrations.hpp"

std::span<const std::string_view> qm::server::migrations() {
  static constexpr std::string_view all[] = {
@texts@};
  return all;
}
]])
add_library(qm_migrations STATIC ${PROJECT_BINARY_DIR}/generated/migrations.cpp)
