cmake_minimum_required(VERSION 3.28)
project(hashlab CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# core/ is headers only. HASHLAB_LIBRARIES holds Boost and xxHash apart from the native system headers.
add_library(core INTERFACE)
target_include_directories(core INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM INTERFACE ${HASHLAB_LIBRARIES} ${PROJECT_BINARY_DIR}/generated)
# Fused multiply-add would make native and wasm results differ in the last bit.
target_compile_options(core INTERFACE -Wall -Wextra -Werror -Wno-psabi -ffp-contract=off)

set(unicode_header ${PROJECT_BINARY_DIR}/generated/unicode_tables.hpp)
add_custom_command(
  OUTPUT ${unicode_header}
  COMMAND ${HASHLAB_NODE} ${PROJECT_SOURCE_DIR}/wasm/build/unicode-tables.mjs ${unicode_header}
  DEPENDS wasm/build/unicode-tables.mjs)
add_custom_target(unicode_tables DEPENDS ${unicode_header})

function(use_core target topic)
  target_link_libraries(${target} PRIVATE core)
  if(topic STREQUAL simhash)
    add_dependencies(${target} unicode_tables)
  endif()
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
else()
  add_subdirectory(tests)
endif()
