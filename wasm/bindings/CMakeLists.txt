# Each <topic>/<module>.cpp becomes wasm/generated/<module>.{mjs,d.mts,wasm}.
function(add_wasm_module source)
  cmake_path(GET source STEM module)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME topic)
  file(STRINGS ${source} small REGEX "^// optimize: size$")
  if(small)
    set(level -Oz)
  else()
    set(level -O3)
  endif()
  set(prelude ${CMAKE_CURRENT_SOURCE_DIR}/support/instantiate.js)
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/support/unused-embind.js)

  add_executable(${module} ${source})
  use_core(${module} ${topic})
  # With -flto, spans are passed in registers. Through memory, each call stalls for a few nanoseconds.
  target_compile_options(${module} PRIVATE ${level} -flto -msimd128 -fno-exceptions -fno-rtti)
  target_compile_definitions(${module} PRIVATE NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_link_options(
    ${module} PRIVATE ${level} -msimd128 -fno-rtti -lembind --no-entry -Wno-version-check
    --pre-js=${prelude} --js-library=${library} --emit-tsd=${module}.d.mts
    -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sWASM_ASYNC_COMPILATION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_HEAP=1MB
    -sSTACK_SIZE=256KB -sMALLOC=emmalloc -sINCOMING_MODULE_JS_API=[])
  set_target_properties(
    ${module} PROPERTIES SUFFIX .mjs LINK_DEPENDS "${prelude};${library}"
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/wasm/generated)
endfunction()

file(GLOB sources */*.cpp)
foreach(source ${sources})
  add_wasm_module(${source})
endforeach()
