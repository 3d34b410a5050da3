# Finds the libraries on the system. SFML_LIBRARIES hides which SFML it is.

# A given SFML_DIR settles the version. A search for another would overwrite it in silence.
include("${SFML_DIR}/SFMLConfigVersion.cmake" OPTIONAL RESULT_VARIABLE sfml_given)
if(NOT sfml_given)
  find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
endif()
if(SFML_FOUND OR (sfml_given AND PACKAGE_VERSION VERSION_GREATER_EQUAL 3))
  find_package(SFML 3 REQUIRED COMPONENTS Graphics Audio)
  set(SFML_LIBRARIES SFML::Graphics SFML::Audio)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  set(SFML_LIBRARIES sfml-graphics sfml-audio)
endif()
# Given a static SFML 3 without SFML_STATIC_LIBRARIES, CMake silently takes another version.
message(STATUS "Using SFML ${SFML_VERSION} from ${SFML_DIR}")

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  if(NOT TARGET X11::Xrandr)
    message(FATAL_ERROR "The headers of libXrandr are missing.")
  endif()
elseif(SFML_VERSION VERSION_LESS 2.6)
  message(FATAL_ERROR "SFML 2.5 can tell keys by their place only under X11. Use SFML 2.6 or 3.")
endif()

find_package(SDL2 2.0.14 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
# Each version of utfcpp gives its CMake target another name, and it is only headers.
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp utf8 REQUIRED)

# Makes a target of a C library that not every system has a CMake package for.
function(find_c_library name header)
  string(TOUPPER ${name} prefix)
  find_path(${prefix}_HEADERS ${header} ${ARGN})
  find_library(${prefix}_LIBRARY ${name} PATH_SUFFIXES static ${ARGN}) # ENet installs itself there.
  if(${prefix}_HEADERS AND ${prefix}_LIBRARY)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE "${${prefix}_HEADERS}")
    target_link_libraries(${name} INTERFACE "${${prefix}_LIBRARY}"
                          "$<$<BOOL:${WIN32}>:ws2_32;winmm;iphlpapi>")
  endif()
endfunction()

find_c_library(enet enet/enet.h REQUIRED)
find_c_library(zip zip.h REQUIRED) # Debian's CMake package for it fails without its tools.
if(RALLY86_UPNP STREQUAL "AUTO")
  find_c_library(miniupnpc miniupnpc/miniupnpc.h)
elseif(RALLY86_UPNP)
  find_c_library(miniupnpc miniupnpc/miniupnpc.h REQUIRED)
endif()
if(NOT TARGET miniupnpc)
  message(STATUS "Without miniupnpc, the game cannot ask a router to open its port")
endif()
