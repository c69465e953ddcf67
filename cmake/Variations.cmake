# Finds the variation files and writes the headers that list them, so that adding a variation
# touches no other file. Sets VARIATION_FAMILIES.
#
#   variations/all.h             includes every file; EACH_VARIATION(X) gives X(name, family)
#   variations/names.h           EACH_VARIATION alone, and an enum of the indices VARIATION_name
#   variations/family_NAME.h     includes one folder's files; EACH_IN_FAMILY(X)

set(GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

# Leaves an unchanged file alone, so that nothing is rebuilt for it.
function(write_generated name text)
  file(CONFIGURE OUTPUT ${GENERATED_DIR}/${name} CONTENT "@text@" @ONLY)
endfunction()

function(list_variations)
  set(root ${PROJECT_SOURCE_DIR}/core/variations)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*/*.h)
  list(FILTER files EXCLUDE REGEX "^shared/")
  # The space sorts before any letter of a name, which gives the order of strcasecmp.
  list(TRANSFORM files REPLACE "^(.*)/(.*)\\.h$" "\\2 \\1")
  list(SORT files CASE INSENSITIVE)

  foreach(file IN LISTS files)
    string(REPLACE " " ";" parts ${file})
    list(GET parts 0 name)
    list(GET parts 1 family)
    list(APPEND families ${family})
    string(APPEND includes_${family} "#include \"variations/${family}/${name}.h\"\n")
    string(APPEND rows_${family} " \\\n    X(${name}, ${family})")
    string(APPEND rows " \\\n    X(${name}, ${family})")
    string(APPEND indices "    VARIATION_${name},\n")
  endforeach()
  list(REMOVE_DUPLICATES families)

  set(head "/* Written by cmake/Variations.cmake. */\n#pragma once\n")
  set(language "#include \"kernel/variation.h\"\n")
  foreach(family IN LISTS families)
    string(APPEND includes "${includes_${family}}")
    write_generated(variations/family_${family}.h
      "${head}${language}${includes_${family}}#define EACH_IN_FAMILY(X)${rows_${family}}\n")
  endforeach()
  write_generated(variations/names.h
    "${head}#define EACH_VARIATION(X)${rows}\nenum {\n${indices}};\n")
  write_generated(variations/all.h
    "${head}${language}#include \"variations/names.h\"\n${includes}")
  set(VARIATION_FAMILIES ${families} PARENT_SCOPE)
endfunction()

list_variations()
