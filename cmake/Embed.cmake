# embed_files(TARGET TABLE NAME PATH [NAME PATH ...]) puts files into a target, as the array
# `const EmbeddedFile TABLE[]` of TABLE_count entries that base/embedded.h declares.

function(embed_files target table)
  set(index 0)
  while(ARGN)
    list(POP_FRONT ARGN name path)
    set(symbol ${table}_${index})
    string(APPEND data
      "__asm__(\".pushsection .rodata\\n.balign 16\\n${symbol}: .incbin \\\"${path}\\\"\\n\"\n"
      "        \"${symbol}_end: .byte 0\\n.popsection\");\n"
      "__attribute__((visibility(\"hidden\"))) extern const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND rows "    {\"${name}\", ${symbol}, ${symbol}_end},\n")
    list(APPEND paths ${path})
    math(EXPR index "${index} + 1")
  endwhile()
  string(CONCAT text "#include \"base/embedded.h\"\n${data}const EmbeddedFile ${table}[] = {\n${rows}};\n"
                     "const size_t ${table}_count = ${index};\n")
  write_generated(${table}.c "${text}")
  target_sources(${target} PRIVATE ${GENERATED_DIR}/${table}.c)
  set_property(SOURCE ${GENERATED_DIR}/${table}.c PROPERTY OBJECT_DEPENDS ${paths})
endfunction()
