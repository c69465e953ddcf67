#include "jit/source.h"

#include <stdio.h>
#include <stdlib.h>

/* The numbers leave room in a GPU's 64 KiB of constant memory even in double. */
enum { FEW_XFORMS = 16, MAX_FIXED_CONSTANTS = 6144 };

uint32_t jit_fixed_constants(const Compiled *compiled)
{
    bool fits = compiled->program.moment_count == 1 && compiled->plain_size <= MAX_FIXED_CONSTANTS;
    return fits ? compiled->plain_size : 0;
}

static int formulas_of(const Compiled *compiled, const VariationCall *call)
{
    const void *constants = compiled->program.constants;
    size_t at = call->constants + 1;
    return compiled->is_double ? (int)((const double *)constants)[at]
                               : (int)((const float *)constants)[at];
}

static bool same_shape(const Compiled *compiled, uint32_t a, uint32_t b)
{
    const Program *program = &compiled->program;
    CallRange one = program->ranges[a], other = program->ranges[b];
    if (one.end - one.first != other.end - other.first)
        return false;
    for (uint32_t i = 0; i < one.end - one.first; i++) {
        const VariationCall *x = &program->calls[one.first + i],
                            *y = &program->calls[other.first + i];
        if (x->variation != y->variation || x->flags != y->flags ||
            formulas_of(compiled, x) != formulas_of(compiled, y))
            return false;
    }
    return true;
}

/* Code for one xform alone is faster, since it knows where its numbers are. Past a few xforms,
 * sharing wins: by the time to compile, and by fewer warps that diverge under xaos. */
static bool share_code(const Compiled *compiled, uint32_t a, uint32_t b)
{
    bool few = jit_fixed_constants(compiled) && compiled->program.xform_count <= FEW_XFORMS;
    return a == b || (!few && b < compiled->program.xform_count && same_shape(compiled, a, b));
}

static bool is_first_with_its_code(const Compiled *compiled, uint32_t index)
{
    for (uint32_t earlier = 0; earlier < index; earlier++)
        if (share_code(compiled, earlier, index))
            return false;
    return true;
}

uint32_t jit_distinct_calls(const Compiled *compiled)
{
    const Program *program = &compiled->program;
    uint32_t count = 0;
    for (uint32_t i = 0; i < program_xforms_with_final(program); i++)
        if (is_first_with_its_code(compiled, i))
            count += program->ranges[i].end - program->ranges[i].first;
    return count;
}

static void write_includes(FILE *out, const Compiled *compiled)
{
    const Program *program = &compiled->program;
    fprintf(out, "#define REAL_IS_DOUBLE %d\n#define NEEDS %uu\n#define FIXED_CONSTANTS %u\n",
            compiled->is_double, program->needs, jit_fixed_constants(compiled));
    fprintf(out, "#define EXTRAS_AT %uu\n#define FINAL_COUNT %uu\n", program->extras_at,
            program->final_count);
    if (!(program->needs & NEEDS_JWILDFIRE_VARIATIONS))
        fputs("#define WITHOUT_JWILDFIRE\n", out);
    fputs("#include \"kernels/jit_dispatch.cuh\"\n", out);
    for (int index = 0; index < variation_count(); index++) {
        uint32_t call = 0;
        while (call < program_call_count(program) &&
               program->calls[call].variation != (uint32_t)index)
            call++;
        if (call < program_call_count(program))
            fprintf(out, "#include \"variations/%s/%s.h\"\n", variation_at(index)->family,
                    variation_at(index)->name);
    }
}

/* With `shared`, the code looks up where the numbers of xform `index` are. */
static void write_xform(FILE *out, const Compiled *compiled, uint32_t xform, bool shared)
{
    const Program *program = &compiled->program;
    CallRange range = program->ranges[xform];
    const VariationCall *first = &program->calls[range.first];
    if (shared)
        fputs("JIT_XFORM(site.constants, index, PLACES[index].x, PLACES[index].y,", out);
    else
        fprintf(out, "JIT_XFORM(jit_constants(site), %u, %u, %u,", xform, first->constants,
                first->memory);
    fprintf(out, " %s,\n", first->flags & CALL_HAS_FIELD ? "true" : "false");
    for (const VariationCall *call = first; call < program->calls + range.end; call++)
        fprintf(out, "    JIT_CALL(%s, %u, %u, %u, %d)\n", variation_at((int)call->variation)->name,
                call->flags, call->constants - first->constants, call->memory - first->memory,
                formulas_of(compiled, call));
    fputs(")\n", out);
}

/* The cases of all xforms that share this one's code, and then that code. */
static void write_case(FILE *out, const Compiled *compiled, uint32_t xform)
{
    uint32_t sharers = 0;
    for (uint32_t other = xform; other < compiled->program.xform_count; other++)
        if (share_code(compiled, xform, other)) {
            fprintf(out, "case %u:\n", other);
            sharers++;
        }
    write_xform(out, compiled, xform, sharers > 1);
}

static void write_xforms(FILE *out, const Compiled *compiled)
{
    const Program *program = &compiled->program;
    fputs("KERNEL_TABLE uint2 PLACES[] = {", out);
    for (uint32_t i = 0; i < program->xform_count; i++) {
        const VariationCall *first = &program->calls[program->ranges[i].first];
        fprintf(out, "{%u, %u}, ", first->constants, first->memory);
    }
    fputs("};\nJIT_XFORMS\n{\n", out);
    for (uint32_t i = program_xforms_with_final(program); i-- > program->xform_count;) {
        if (i > program->xform_count)
            fprintf(out, "if (is_final && index - site.program.xform_count == %uu)\n",
                    i - program->xform_count);
        else
            fputs("if (is_final)\n", out);
        write_xform(out, compiled, i, false);
    }
    fputs("switch (index) {\n", out);
    for (uint32_t i = 0; i < program->xform_count; i++)
        if (is_first_with_its_code(compiled, i))
            write_case(out, compiled, i);
    fputs("}\n__builtin_unreachable();\n}\n", out);
}

char *jit_source(const Compiled *compiled, bool is_aimed)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    if (is_aimed)
        fputs("#define WITH_NUDGES\n", out);
    write_includes(out, compiled);
    write_xforms(out, compiled);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}
