# quermesse_precompile(RESULT HEADERS header… [FLAGS flag…])
# Precompiles library headers, and sets RESULT to the options that use them.
#
# target_precompile_headers would keep the result in the build folder, whose path it records, and so
# clones could not share the compiler cache. This keeps it beside the toolchain.
function(quermesse_precompile result)
  cmake_parse_arguments(arg "" "" "HEADERS;FLAGS" ${ARGN})
  list(TRANSFORM arg_HEADERS REPLACE ".+" "#include <\\0>\n")
  list(JOIN arg_HEADERS "" text)

  separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}")
  get_directory_property(options COMPILE_OPTIONS)
  list(APPEND flags -std=c++${CMAKE_CXX_STANDARD} ${options} ${arg_FLAGS})
  if(EMSCRIPTEN)
    list(APPEND flags -fpch-instantiate-templates -Xclang -fno-pch-timestamp)
    set(suffix pch)
  else()
    set(suffix gch)
    # ccache needs this to see the header in preprocessed output.
    set(for_ccache -fpch-preprocess)
  endif()

  string(SHA256 key "${CMAKE_CXX_COMPILER} ${flags} ${text}")
  string(SUBSTRING ${key} 0 12 key)
  set(folder $ENV{QUERMESSE_PRECOMPILED}/${key})
  set(header ${folder}/libraries.hpp)
  file(LOCK ${folder} DIRECTORY GUARD FUNCTION)
  if(NOT EXISTS ${header}.${suffix})
    file(WRITE ${header} "${text}")
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} ${flags} -x c++-header ${header} -o ${folder}/unfinished
      COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME ${folder}/unfinished ${header}.${suffix})
  endif()
  # The cache may be deleted, and then this must run again.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header}.${suffix})
  set(${result} "SHELL:-include \"${header}\"" ${for_ccache} PARENT_SCOPE)
endfunction()

set(QUERMESSE_COMMON_HEADERS
  algorithm array bit charconv cmath cstdint deque expected functional limits map memory numeric optional span
  string string_view utility vector)
quermesse_precompile(QUERMESSE_PRECOMPILED_FOR_MODULES HEADERS ${QUERMESSE_COMMON_HEADERS})
