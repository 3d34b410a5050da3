# The second platform: the same application as WebAssembly, for the shell in web/.
file(GLOB web_sources CONFIGURE_DEPENDS *.cpp)
add_executable(rally86_page ${web_sources})
target_link_libraries(rally86_page PRIVATE rally86_game)
unite_target(rally86_page)
optimise_lightly(rally86_page)
use_precompiled_header(rally86_page)

file(GLOB_RECURSE shipped_tracks CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tracks/*")
set_target_properties(rally86_page PROPERTIES OUTPUT_NAME rally86 LINK_DEPENDS "${shipped_tracks}"
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(
  rally86_page PRIVATE -lembind --no-entry -sENVIRONMENT=web -sMODULARIZE
  "--embed-file=${PROJECT_SOURCE_DIR}/tracks@/tracks"
  -sEXPORTED_RUNTIME_METHODS=FS -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFS_DEBUG # It lets the shell hear of each change to a file.
  -sDYNAMIC_EXECUTION=0) # The page's security policy forbids eval().
