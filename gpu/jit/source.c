#include "jit/source.h"

#include <stdio.h>
#include <stdlib.h>

/* The numbers leave room in a GPU's 64 KiB of constant memory even in double. */
enum { FEW_XFORMS = 16, MAX_FIXED_NUMBERS = 6144 };

uint32_t jit_fixed_numbers(const Compiled *compiled)
{
    const Program *program = &compiled->program;
    bool fits = program->moment_count == 1 && program->moment_size <= MAX_FIXED_NUMBERS;
    return fits ? program->moment_size : 0;
}

static int formulas_of(const Compiled *compiled, const Use *use)
{
    const void *numbers = compiled->program.numbers;
    size_t at = use->numbers + 1;
    return compiled->is_double ? (int)((const double *)numbers)[at]
                               : (int)((const float *)numbers)[at];
}

static bool same_shape(const Compiled *compiled, uint32_t a, uint32_t b)
{
    const Program *program = &compiled->program;
    UseRange one = program->ranges[a], other = program->ranges[b];
    if (one.end - one.first != other.end - other.first)
        return false;
    for (uint32_t i = 0; i < one.end - one.first; i++) {
        const Use *x = &program->uses[one.first + i], *y = &program->uses[other.first + i];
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
    bool few = jit_fixed_numbers(compiled) && compiled->program.xform_count <= FEW_XFORMS;
    return a == b || (!few && b < compiled->program.xform_count && same_shape(compiled, a, b));
}

static bool is_first_with_its_code(const Compiled *compiled, uint32_t index)
{
    for (uint32_t earlier = 0; earlier < index; earlier++)
        if (share_code(compiled, earlier, index))
            return false;
    return true;
}

uint32_t jit_distinct_uses(const Compiled *compiled)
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
    fprintf(out, "#define REAL_IS_DOUBLE %d\n#define NEEDS %uu\n#define FIXED_NUMBERS %u\n",
            compiled->is_double, program->needs, jit_fixed_numbers(compiled));
    fputs("#include \"kernels/jit_dispatch.cuh\"\n", out);
    for (int index = 0; index < variation_count(); index++) {
        uint32_t use = 0;
        while (use < program_use_count(program) && program->uses[use].variation != (uint32_t)index)
            use++;
        if (use < program_use_count(program))
            fprintf(out, "#include \"variations/%s/%s.h\"\n", variation_at(index)->family,
                    variation_at(index)->name);
    }
}

/* With `shared`, the code looks up where the numbers of xform `index` are. */
static void write_xform(FILE *out, const Compiled *compiled, uint32_t xform, bool shared)
{
    const Program *program = &compiled->program;
    UseRange range = program->ranges[xform];
    const Use *first = &program->uses[range.first];
    if (shared)
        fputs("JIT_XFORM(site.numbers, index, PLACES[index].x, PLACES[index].y,\n", out);
    else
        fprintf(out, "JIT_XFORM(jit_numbers(site), %u, %u, %u,\n", xform, first->numbers,
                first->memory);
    for (const Use *use = first; use < program->uses + range.end; use++)
        fprintf(out, "    JIT_USE(%s, %u, %u, %u, %d)\n", variation_at((int)use->variation)->name,
                use->flags, use->numbers - first->numbers, use->memory - first->memory,
                formulas_of(compiled, use));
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

static void write_step(FILE *out, const Compiled *compiled)
{
    const Program *program = &compiled->program;
    fputs("KERNEL_TABLE uint2 PLACES[] = {", out);
    for (uint32_t i = 0; i < program->xform_count; i++) {
        const Use *first = &program->uses[program->ranges[i].first];
        fprintf(out, "{%u, %u}, ", first->numbers, first->memory);
    }
    fputs("};\nJIT_STEP\n{\n", out);
    if (program->needs & NEEDS_FINAL) {
        fputs("if (is_final)\n", out);
        write_xform(out, compiled, program->xform_count, false);
    }
    fputs("switch (index) {\n", out);
    for (uint32_t i = 0; i < program->xform_count; i++)
        if (is_first_with_its_code(compiled, i))
            write_case(out, compiled, i);
    fputs("}\n__builtin_unreachable();\n}\n", out);
}

char *jit_source(const Compiled *compiled)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    write_includes(out, compiled);
    write_step(out, compiled);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}
