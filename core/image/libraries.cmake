# OpenEXR is loaded when a picture needs it, so the build takes only its headers and the name that it
# has at run time, such as "libOpenEXRCore-3_1.so.30".

find_library(EXR_FILE OpenEXRCore)
find_path(EXR_HEADERS openexr.h PATH_SUFFIXES OpenEXR)
find_path(IMATH_HEADERS ImathConfig.h PATH_SUFFIXES Imath)
if(EXR_FILE AND EXR_HEADERS AND IMATH_HEADERS)
  file(REAL_PATH ${EXR_FILE} exr_path)
  cmake_path(GET exr_path FILENAME exr_name)
  string(REGEX REPLACE "(\\.so\\.[0-9]+).*" "\\1" exr_name ${exr_name})
  set_property(SOURCE image/exr.c PROPERTY COMPILE_DEFINITIONS EXR_LIBRARY="${exr_name}")
  set_property(SOURCE image/exr.c PROPERTY COMPILE_OPTIONS -isystem${EXR_HEADERS}
               -isystem${IMATH_HEADERS})
else()
  message(STATUS "OpenEXR 3.1 or later was not found: this build cannot write EXR")
endif()

# Vectorises the row filters.
set_property(SOURCE image/png_band.c PROPERTY COMPILE_OPTIONS -O3)
