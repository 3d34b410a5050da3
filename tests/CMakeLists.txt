if(EMSCRIPTEN)
  # The benchmark loads this one into a browser.
  add_executable(rally86_races EXCLUDE_FROM_ALL bench/page_races.cpp)
  target_include_directories(rally86_races PRIVATE .)
  target_link_libraries(rally86_races PRIVATE rally86_game)
  target_link_options(rally86_races PRIVATE -sSINGLE_FILE -sENVIRONMENT=web)
  # The tests run under Node, and read the checkout.
  add_link_options(-sNODERAWFS -sEXIT_RUNTIME)
else()
  find_package(doctest 2.4 REQUIRED)
endif()

add_library(rally86_support STATIC
            support/aimless_players.cpp support/cheap_tricks.cpp support/display.cpp
            support/late_player.cpp support/learner.cpp support/maps.cpp
            support/memory_network.cpp support/monkey.cpp support/net_party.cpp
            support/odd_maps.cpp support/readers.cpp support/sandbox.cpp)
target_include_directories(rally86_support PUBLIC .)
target_link_libraries(rally86_support PUBLIC rally86_game doctest::doctest)
target_compile_definitions(rally86_support PRIVATE RALLY86_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Under Clang 22, doctest would number its tests by their lines, which clash in a unity build.
target_compile_definitions(rally86_support PUBLIC DOCTEST_COUNTER=__COUNTER__)

unite_target(rally86_support)

add_library(rally86_test_main OBJECT support/main.cpp support/pilot.cpp support/session.cpp)
target_link_libraries(rally86_test_main PUBLIC rally86_support)
unite_files(rally86_test_main journeys support/pilot.cpp support/session.cpp)

file(GLOB_RECURSE layer_tests CONFIGURE_DEPENDS
     core/*.cpp track/*.cpp race/*.cpp drivers/*.cpp files/*.cpp net/*.cpp ui/*.cpp
     audio/*.cpp scenery/*.cpp input/*.cpp screen/*.cpp)
file(GLOB_RECURSE game_tests CONFIGURE_DEPENDS games/*.cpp app/*.cpp)
add_executable(rally86_tests ${layer_tests} ${game_tests})
target_link_libraries(rally86_tests PRIVATE rally86_test_main)
optimise_lightly(rally86_tests)
unite_files(rally86_tests layers ${layer_tests})
unite_files(rally86_tests games ${game_tests})
if(EMSCRIPTEN)
  # Node has no locks on files and no other processes. The page's own locks are tested in a browser.
  set(left_out "-tce=a killed save*,two editors at once*,every draft is in*,guests that share*" -tse=bulk)
endif()
# Windows looks for shared libraries in the working folder too.
add_test(NAME game COMMAND rally86_tests ${left_out} WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")

if(EMSCRIPTEN)
  # Those that pin what a replay, a seed or a date gives. They are far quicker to build than all.
  add_executable(rally86_pinned_tests support/main.cpp race/recorded_test.cpp race/checksum_test.cpp
                 track/daily_circuits_test.cpp track/generator_test.cpp track/released_test.cpp)
  target_link_libraries(rally86_pinned_tests PRIVATE rally86_support)
  optimise_lightly(rally86_pinned_tests)
  add_test(NAME pinned COMMAND rally86_pinned_tests)
endif()

if(WIN32)
  # A path with no drive starts with a slash, which must not be taken for a flag.
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR RELATIVE_PART from_root)
  add_test(NAME slash_path
           COMMAND rally86 replay "/${from_root}/data/modern/wrong-way.replay.json" --trace
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endif()

# These start processes: the real program, an X server, and copies of themselves to kill.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(rally86_processes STATIC
              support/desktop.cpp support/process.cpp support/x11_screen.cpp)
  target_link_libraries(rally86_processes PUBLIC rally86_support X11::X11 X11::Xss X11::Xfixes X11::Xrandr)
  target_compile_definitions(rally86_processes PUBLIC RALLY86_PROGRAM="$<TARGET_FILE:rally86>")
  add_dependencies(rally86_processes rally86)
  unite_target(rally86_processes)

  file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp faults/*.cpp loopback/*.cpp window/*_test.cpp)
  list(FILTER program_sources EXCLUDE REGEX "/gamepads_test\\.cpp$")
  add_executable(rally86_program_tests)
  if(SDL2_VERSION VERSION_GREATER_EQUAL 2.24) # It brought virtual gamepads of any shape.
    add_library(fake_gamepads MODULE window/fake_gamepads.cpp)
    target_link_libraries(fake_gamepads PRIVATE SDL2::SDL2 fmt::fmt ${CMAKE_DL_LIBS})
    add_dependencies(rally86_program_tests fake_gamepads)
    list(APPEND program_sources window/gamepads_test.cpp)
    target_compile_definitions(rally86_program_tests
                               PRIVATE RALLY86_FAKE_GAMEPADS="$<TARGET_FILE:fake_gamepads>")
  endif()
  target_sources(rally86_program_tests PRIVATE ${program_sources})
  target_link_libraries(rally86_program_tests PRIVATE rally86_processes rally86_test_main rally86_platform enet)
  target_compile_definitions(rally86_program_tests PRIVATE RALLY86_CMAKE="${CMAKE_COMMAND}")
  optimise_lightly(rally86_program_tests)
  unite_files(rally86_program_tests programs ${program_sources})
  foreach(suite cli faults loopback window)
    add_test(NAME ${suite} COMMAND rally86_program_tests --test-suite=${suite})
  endforeach()
  set_tests_properties(loopback PROPERTIES RUN_SERIAL ON) # Its programs race in real time.
endif()

if(TARGET rally86_processes AND TARGET X11::Xtst)
  add_executable(empty_window EXCLUDE_FROM_ALL bench/empty_window.cpp
                 ../src/platform/sfml_versions.cpp)
  # Not the whole platform, which would bring SDL into the yardstick.
  target_link_libraries(empty_window PRIVATE rally86_game ${SFML_LIBRARIES})
  add_executable(rally86_bench EXCLUDE_FROM_ALL
                 bench/balance.cpp bench/career.cpp bench/frames.cpp bench/limits.cpp bench/main.cpp
                 bench/modes.cpp bench/network.cpp bench/page.cpp bench/rules.cpp bench/sizes.cpp
                 bench/sound.cpp bench/window.cpp)
  unite_target(rally86_bench)
  target_link_libraries(rally86_bench PRIVATE rally86_processes X11::Xtst)
  target_compile_definitions(rally86_bench PRIVATE RALLY86_EMPTY_WINDOW="$<TARGET_FILE:empty_window>")
  add_dependencies(rally86_bench empty_window)
endif()

# Any compiler can check the entry; only Clang has the fuzzer to link it with.
add_library(rally86_fuzz_entry OBJECT EXCLUDE_FROM_ALL fuzz/fuzz.cpp)
target_link_libraries(rally86_fuzz_entry PUBLIC rally86_support)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_executable(rally86_fuzz EXCLUDE_FROM_ALL)
  target_link_libraries(rally86_fuzz PRIVATE rally86_fuzz_entry)
  target_link_options(rally86_fuzz PRIVATE -fsanitize=fuzzer)
endif()
