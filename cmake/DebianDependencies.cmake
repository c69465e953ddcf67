# Works out the package's dependencies. CPack's own search would require the viewer's libraries on a
# machine with no screen, and would miss those that are loaded at run time.

# The packages of the libraries that these programs link.
function(packages_linked result)
  # dpkg-shlibdeps runs only beside a control file.
  set(folder ${CPACK_CUFLAME_BUILD}/shlibdeps)
  file(WRITE ${folder}/debian/control "")
  execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 ${ARGN} WORKING_DIRECTORY ${folder}
                  OUTPUT_VARIABLE line OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "shlibs:Depends=" "" line "${line}")
  string(REPLACE ", " ";" packages "${line}")
  set(${result} ${packages} PARENT_SCOPE)
endfunction()

function(append_package_of list library)
  file(REAL_PATH ${library} file)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE line
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${line}")
  set(${list} ${${list}} ${package} PARENT_SCOPE)
endfunction()

packages_linked(required ${CPACK_CUFLAME_BUILD}/cuflame ${CPACK_CUFLAME_BUILD}/libcuflame.so)

if(EXISTS ${CPACK_CUFLAME_BUILD}/cuflame-view)
  packages_linked(recommended ${CPACK_CUFLAME_BUILD}/cuflame-view)
  list(REMOVE_ITEM recommended ${required})
  list(APPEND recommended fonts-dejavu-core)
endif()
if(CPACK_CUFLAME_EXR)
  append_package_of(recommended ${CPACK_CUFLAME_EXR})
endif()
list(APPEND recommended flam3-palette ffmpeg)

list(JOIN required ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
