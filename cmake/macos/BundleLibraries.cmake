# Run by CPack before it makes the disk image: copies SFML, SDL and the rest into the .app.

if(CPACK_GENERATOR STREQUAL "Bundle")
  include(BundleUtilities)
  file(GLOB_RECURSE program "${CPACK_TEMPORARY_DIRECTORY}/*/Resources/bin/rally86")
  cmake_path(GET program PARENT_PATH folder)

  # They go beside the program, which is not in the place that BundleUtilities expects.
  function(gp_item_default_embedded_path_override item path_variable)
    set(${path_variable} "@executable_path" PARENT_SCOPE)
  endfunction()
  # Outside an .app it needs no Info.plist, which CPack adds only later.
  set(outside "${CPACK_TOPLEVEL_DIRECTORY}/bin")
  file(RENAME "${folder}" "${outside}")
  set(BU_CHMOD_BUNDLE_ITEMS ON)
  fixup_bundle("${outside}/rally86" "" "")

  # Changing a library's paths voids its signature, without which Apple silicon will not run it.
  file(GLOB binaries "${outside}/*")
  execute_process(COMMAND codesign --force --sign - ${binaries} COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${outside}" "${folder}")
endif()
