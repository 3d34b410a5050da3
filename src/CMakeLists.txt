# rally86_game is the whole application but for the window: input in, cells and sounds out. The part
# of it that runs for every move or every cell is rally86_engine, which alone is fully optimised.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS
     core/*.cpp track/*.cpp race/*.cpp drivers/*.cpp ui/*.cpp audio/*.cpp scenery/*.cpp)
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS
     files/*.cpp net/*.cpp input/*.cpp screen/*.cpp games/*.cpp app/*.cpp)
file(GLOB_RECURSE platform_sources CONFIGURE_DEPENDS platform/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)

# These only read assets, once. With the other readers of JSON they share one copy of its parser.
file(GLOB asset_readers scenery/design.cpp ui/language.cpp ui/theme.cpp)
list(REMOVE_ITEM engine_sources ${asset_readers})
list(APPEND game_sources ${asset_readers})

# These loop over many cells of the screen or of a board, so they need full optimisation.
file(GLOB hot_in_games games/chunks/chunks_deal.cpp games/racing/results/celebration.cpp
     games/racing/hud/callouts.cpp games/racing/view/lights.cpp games/racing/view/skid_marks.cpp)
list(REMOVE_ITEM game_sources ${hot_in_games})
list(APPEND engine_sources ${hot_in_games})

foreach(sources game_sources platform_sources)
  if(WIN32)
    list(FILTER ${sources} EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER ${sources} EXCLUDE REGEX "_windows\\.cpp$")
  endif()
endforeach()

if(TARGET miniupnpc)
  list(FILTER platform_sources EXCLUDE REGEX "/router_absent\\.cpp$")
else()
  list(FILTER platform_sources EXCLUDE REGEX "/router_upnp\\.cpp$")
endif()

if(X11_FOUND)
  list(FILTER platform_sources EXCLUDE REGEX "/native_link\\.cpp$")
else()
  list(FILTER platform_sources EXCLUDE REGEX "/x11_[a-z]+\\.cpp$")
endif()

set(asset_root "${PROJECT_SOURCE_DIR}/assets")
set(assets font.txt icon.png sceneries.json sprites.txt tile_art.txt title.json
           languages/en.json languages/ru.json renamed_strings.json
           themes/colour.json themes/1988.json
           themes/green.json themes/amber.json themes/contrast.json)
list(APPEND assets tunes/menu.txt tunes/meadow.txt tunes/city.txt tunes/snow.txt tunes/desert.txt
                   tunes/harbour.txt tunes/factory.txt)
list(TRANSFORM assets PREPEND "${asset_root}/" OUTPUT_VARIABLE asset_paths)
add_custom_command(
  OUTPUT assets.cpp
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=assets.cpp "-DROOT=${asset_root}" "-DFILES=${assets}"
          -P "${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake"
  DEPENDS ${asset_paths} "${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake"
  VERBATIM)
# Everything waits for a target that generates a file, so this one holds nothing else.
add_library(rally86_assets STATIC assets.cpp)
target_include_directories(rally86_assets PUBLIC .)

add_library(rally86_game STATIC ${game_sources})
target_link_libraries(rally86_game PUBLIC rally86_engine nlohmann_json::nlohmann_json
                      $<TARGET_NAME_IF_EXISTS:Threads::Threads> PRIVATE zip)

# The files that were moved above make the two libraries call each other. The layers still run one way.
add_library(rally86_engine STATIC ${engine_sources})
target_link_libraries(rally86_engine PUBLIC rally86_assets fmt::fmt INTERFACE rally86_game)
target_include_directories(rally86_engine SYSTEM PRIVATE ${UTFCPP_HEADERS})
target_compile_definitions(rally86_engine PRIVATE RALLY86_VERSION="${PROJECT_VERSION}")

file(RELATIVE_PATH tracks_from_program
     "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/rally86/tracks")
target_compile_definitions(rally86_game PRIVATE
                           RALLY86_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RALLY86_BUILD_DIR="${PROJECT_BINARY_DIR}"
                           RALLY86_TRACKS_FROM_PROGRAM="${tracks_from_program}")

unite_target(rally86_engine)
unite_target(rally86_game)
optimise_lightly(rally86_game)
# The engine has no precompiled header, so one core compiles it while another makes the header.
use_precompiled_header(rally86_game)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_library(rally86_platform STATIC ${platform_sources})
target_link_libraries(rally86_platform PUBLIC rally86_game ${SFML_LIBRARIES}
                      PRIVATE SDL2::SDL2 enet $<TARGET_NAME_IF_EXISTS:miniupnpc>)
target_compile_definitions(rally86_platform PRIVATE SDL_MAIN_HANDLED)
if(X11_FOUND)
  target_link_libraries(rally86_platform PUBLIC X11::X11 X11::Xrandr)
elseif(APPLE)
  target_link_libraries(rally86_platform PUBLIC "-framework IOKit" "-framework CoreGraphics" objc)
  target_link_libraries(rally86_game PUBLIC "-framework CoreFoundation")
endif()

add_library(rally86_cli OBJECT ${cli_sources})
target_link_libraries(rally86_cli PUBLIC rally86_platform CLI11::CLI11)

unite_target(rally86_platform)
unite_target(rally86_cli)
optimise_lightly(rally86_platform rally86_cli)
use_precompiled_header(rally86_platform rally86_cli)

add_executable(rally86)
target_link_libraries(rally86 PRIVATE rally86_cli)
# The generator expression keeps Visual Studio from adding a folder for the configuration.
set_target_properties(rally86 PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

# A Windows program either always has a console, or is not waited for by a terminal. So there are
# two: rally86.exe for a double click, and rally86.com, which a terminal prefers for "rally86".
if(WIN32)
  set_target_properties(rally86 PROPERTIES WIN32_EXECUTABLE ON)
  target_link_options(rally86 PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)

  add_executable(rally86_console)
  target_link_libraries(rally86_console PRIVATE rally86_cli)
  add_custom_command(TARGET rally86_console POST_BUILD
                     COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:rally86_console>"
                             "${PROJECT_BINARY_DIR}/rally86.com")
  add_dependencies(rally86 rally86_console)

  # The resources are the icon and the manifest, so Visual Studio must add no manifest of its own.
  foreach(program rally86 rally86_console)
    target_sources(${program} PRIVATE "${asset_root}/rally86.rc")
    target_include_directories(${program} PRIVATE "${asset_root}")
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
  endforeach()
endif()
