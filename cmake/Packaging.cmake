# What `cmake --install` lays out, and the packages that CPack makes of it.

install(TARGETS rally86)
install(DIRECTORY tracks DESTINATION "${CMAKE_INSTALL_DATADIR}/rally86")
# The tracks and packs name their schemas by relative paths, which hold here too.
install(FILES assets/track.schema.json assets/pack.schema.json
        DESTINATION "${CMAKE_INSTALL_DATADIR}/rally86/assets")
install(DIRECTORY assets/languages assets/themes
        DESTINATION "${CMAKE_INSTALL_DATADIR}/rally86/assets") # As examples for modders.
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(WIN32)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/rally86.com" TYPE BIN)
  if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION "${CMAKE_INSTALL_BINDIR}")
    include(InstallRequiredSystemLibraries)
  endif()
  # Windows has no place for shared libraries but beside the program, where vcpkg has put them.
  install(CODE "
    file(GLOB libraries \"${PROJECT_BINARY_DIR}/*.dll\")
    file(INSTALL \${libraries} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")")
  set(CPACK_GENERATOR ZIP)
else()
  install(FILES assets/rally86.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
  install(FILES assets/rally86.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES assets/icon.png RENAME rally86.png
          DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
  # An SFML from outside the system's folders is still found after installing.
  set_target_properties(rally86 PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  set(CPACK_GENERATOR TGZ)
endif()

if(APPLE)
  list(APPEND CPACK_GENERATOR DragNDrop)
  set(CPACK_MONOLITHIC_INSTALL ON) # So that the tree is staged in no component's subfolder.
  configure_file(cmake/macos/Info.plist.in Info.plist @ONLY)
  # Homebrew's SDL2 is sdl2-compat, which loads SDL3 by name, so no tool sees that it needs it.
  find_library(SDL3_LIBRARY SDL3)
  # CPack hands its scripts only the variables whose names start with CPACK_.
  set(CPACK_RALLY86_SDL3 "${SDL3_LIBRARY}")
  set(CPACK_RALLY86_PLIST "${PROJECT_BINARY_DIR}/Info.plist")
  set(CPACK_RALLY86_ICON "${PROJECT_SOURCE_DIR}/assets/icon.icns")
  set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/macos/MakeApp.cmake")
endif()

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT WIN32)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_CONTACT "The rally86 project")
set(CPACK_PACKAGE_VENDOR "The rally86 project")
set(CPACK_PACKAGE_DESCRIPTION
    "Two cars race on a grid of characters, as they did on the Radio-86RK.
With computer drivers, time trials, a track editor and three small games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
