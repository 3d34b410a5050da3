# Run by CPack before it makes the disk image: turns the installed tree into rally86.app, with SFML,
# SDL and the rest in it.

if(CPACK_GENERATOR STREQUAL "DragNDrop")
  set(tree "${CPACK_TEMPORARY_DIRECTORY}")
  set(app "${tree}/rally86.app")

  # The program looks for its tracks in ../share.
  file(MAKE_DIRECTORY "${app}/Contents/Resources")
  file(RENAME "${tree}/bin" "${app}/Contents/MacOS")
  file(RENAME "${tree}/share" "${app}/Contents/share")
  file(COPY_FILE "${CPACK_RALLY86_PLIST}" "${app}/Contents/Info.plist")
  file(COPY_FILE "${CPACK_RALLY86_ICON}" "${app}/Contents/Resources/rally86.icns")

  # sdl2-compat looks for this very name beside the program.
  set(loaded_by_name "")
  if(CPACK_RALLY86_SDL3)
    set(loaded_by_name "${app}/Contents/MacOS/libSDL3.dylib")
    file(COPY_FILE "${CPACK_RALLY86_SDL3}" "${loaded_by_name}")
  endif()

  include(BundleUtilities)
  set(BU_CHMOD_BUNDLE_ITEMS ON)
  fixup_bundle("${app}" "${loaded_by_name}" "")

  # Changing a library's paths voids its signature, without which Apple silicon will not run it.
  execute_process(COMMAND codesign --force --deep --sign - "${app}" COMMAND_ERROR_IS_FATAL ANY)
endif()
