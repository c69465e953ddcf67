# libjpeg and OpenEXR are loaded when a picture needs them, so the build takes only their headers
# and the names that they have at run time.

# Defines `macro` in `source` as the library's versioned name, such as "libjpeg.so.62".
function(define_runtime_name source macro library)
  file(REAL_PATH ${library} file)
  cmake_path(GET file FILENAME name)
  string(REGEX REPLACE "(\\.so\\.[0-9]+).*" "\\1" name ${name})
  set_property(SOURCE ${source} APPEND PROPERTY COMPILE_DEFINITIONS ${macro}="${name}")
endfunction()

find_library(JPEG_FILE jpeg REQUIRED)
define_runtime_name(image/jpeg.c JPEG_LIBRARY ${JPEG_FILE})

find_library(EXR_FILE OpenEXRCore)
find_path(EXR_HEADERS openexr.h PATH_SUFFIXES OpenEXR)
find_path(IMATH_HEADERS ImathConfig.h PATH_SUFFIXES Imath)
if(EXR_FILE AND EXR_HEADERS AND IMATH_HEADERS)
  define_runtime_name(image/exr.c EXR_LIBRARY ${EXR_FILE})
  set_property(SOURCE image/exr.c PROPERTY COMPILE_OPTIONS -isystem${EXR_HEADERS}
               -isystem${IMATH_HEADERS})
else()
  message(STATUS "OpenEXR 3.1 or later was not found: this build cannot write EXR")
endif()

# Vectorises the row filters.
set_property(SOURCE image/png_band.c PROPERTY COMPILE_OPTIONS -O3)
