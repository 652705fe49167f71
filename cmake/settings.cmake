set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(QUERMESSE_PREFIX $ENV{QUERMESSE_PREFIX} CACHE PATH "The pixi environment with the libraries")
set(QUERMESSE_SERVER_PREFIX $ENV{QUERMESSE_SERVER_PREFIX} CACHE PATH "The one with the server's own")
set(QUERMESSE_PYTHON ${QUERMESSE_PREFIX}/bin/python -B)

# Fused multiply-adds would round differently from WebAssembly.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR}/src)

if(EMSCRIPTEN)
  # The native include folder would shadow Emscripten's own headers, so link just this one into it.
  set(portable_headers ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${portable_headers})
  file(CREATE_LINK ${QUERMESSE_PREFIX}/include/nlohmann ${portable_headers}/nlohmann SYMBOLIC)
  include_directories(SYSTEM ${portable_headers})
  add_compile_options(-fno-exceptions)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
else()
  include_directories(SYSTEM ${QUERMESSE_PREFIX}/include)
  set(CMAKE_BUILD_RPATH ${QUERMESSE_PREFIX}/lib)
endif()
