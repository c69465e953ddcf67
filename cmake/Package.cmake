# The Debian package, which the target `package` makes. It needs dpkg-dev and file.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT
    "Cuflame maintainers <maintainers@users.noreply.cuflame.example>")
set(CPACK_PACKAGE_DESCRIPTION "Renders the flames of flam3, Apophysis, Fractorium and JWildfire on an NVIDIA
GPU or on the CPU. It comes with a live viewer, a C library, and look-alikes of
flam3-render and flam3-animate in /usr/libexec/cuflame/flam3.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)

# For the scripts below, which CPack runs.
set(CPACK_CUFLAME_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_CUFLAME_EXR ${EXR_FILE})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/DebianDependencies.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)

# A package is for other machines too, so it never comes from a `native` build.
if(CUFLAME_HAS_CUDA AND CUFLAME_CUDA_ARCHITECTURES STREQUAL "native")
  set(CPACK_CUFLAME_PACKAGED ${PROJECT_BINARY_DIR}/all-architectures)
  set(CPACK_CUFLAME_OPTIONS -S ${PROJECT_SOURCE_DIR} -G ${CMAKE_GENERATOR} -DCUFLAME_TESTS=OFF)
  foreach(name CMAKE_C_COMPILER CMAKE_C_FLAGS CMAKE_CUDA_HOST_COMPILER CUDAToolkit_ROOT)
    if(${name})
      list(APPEND CPACK_CUFLAME_OPTIONS -D${name}=${${name}})
    endif()
  endforeach()
  set(CPACK_INSTALL_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageBuild.cmake)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_CUFLAME_PACKAGED} ${PROJECT_NAME} ALL /)
endif()

include(CPack)
