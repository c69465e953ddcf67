#include "jit/source.h"

#include <stdio.h>
#include <stdlib.h>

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

static bool is_first_of_its_shape(const Compiled *compiled, uint32_t index)
{
    for (uint32_t earlier = 0; earlier < index; earlier++)
        if (same_shape(compiled, earlier, index))
            return false;
    return true;
}

uint32_t jit_distinct_uses(const Compiled *compiled)
{
    const Program *program = &compiled->program;
    uint32_t count = 0;
    for (uint32_t i = 0; i < program_xforms_with_final(program); i++)
        if (is_first_of_its_shape(compiled, i))
            count += program->ranges[i].end - program->ranges[i].first;
    return count;
}

static void write_includes(FILE *out, const Compiled *compiled)
{
    const Program *program = &compiled->program;
    fprintf(out, "#define REAL_IS_DOUBLE %d\n#include \"kernels/jit_dispatch.cuh\"\n",
            compiled->is_double);
    for (int index = 0; index < variation_count(); index++) {
        uint32_t use = 0;
        while (use < program_use_count(program) && program->uses[use].variation != (uint32_t)index)
            use++;
        if (use < program_use_count(program))
            fprintf(out, "#include \"variations/%s/%s.h\"\n", variation_at(index)->family,
                    variation_at(index)->name);
    }
}

static void write_uses(FILE *out, const Compiled *compiled, uint32_t index)
{
    const Program *program = &compiled->program;
    UseRange range = program->ranges[index];
    const Use *first = &program->uses[range.first];
    for (const Use *use = first; use < program->uses + range.end; use++)
        fprintf(out, "JIT_USE(%s, %u, %u, %u, %d)\n", variation_at((int)use->variation)->name,
                use->flags, use->numbers - first->numbers, use->memory - first->memory,
                formulas_of(compiled, use));
    fputs("return v;\n", out);
}

/* The cases of all xforms that have this one's shape, and then their code. */
static void write_case(FILE *out, const Compiled *compiled, uint32_t index)
{
    const Program *program = &compiled->program;
    uint32_t sharers = 0;
    for (uint32_t other = index; other < program->xform_count; other++)
        if (same_shape(compiled, index, other)) {
            fprintf(out, "case %u:\n", other);
            sharers++;
        }
    const Use *first = &program->uses[program->ranges[index].first];
    if (sharers == 1)
        fprintf(out, "{\nJIT_PLACE(%u, %u)\n", first->numbers, first->memory);
    else
        fputs("{\nJIT_PLACE(PLACES[index].x, PLACES[index].y)\n", out);
    write_uses(out, compiled, index);
    fputs("}\n", out);
}

static void write_dispatch(FILE *out, const Compiled *compiled)
{
    const Program *program = &compiled->program;
    fprintf(out, "static constexpr uint32_t NEEDS = %u;\n", program->needs);
    fputs("KERNEL_TABLE uint2 PLACES[] = {", out);
    for (uint32_t i = 0; i < program_xforms_with_final(program); i++) {
        const Use *first = &program->uses[program->ranges[i].first];
        fprintf(out, "{%u, %u}, ", first->numbers, first->memory);
    }
    fputs("};\nJIT_VARY\n{\nswitch (index) {\n", out);
    for (uint32_t i = 0; i < program->xform_count; i++)
        if (is_first_of_its_shape(compiled, i))
            write_case(out, compiled, i);
    fputs("}\n__builtin_unreachable();\n}\nJIT_VARY_FINAL\n{\n", out);
    if (program->needs & NEEDS_FINAL) {
        const Use *first = &program->uses[program->ranges[program->xform_count].first];
        fprintf(out, "JIT_PLACE(%u, %u)\n", first->numbers, first->memory);
        write_uses(out, compiled, program->xform_count);
    } else {
        fputs("return v;\n", out);
    }
    fputs("}\nJIT_KERNEL\n", out);
}

char *jit_source(const Compiled *compiled)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    write_includes(out, compiled);
    write_dispatch(out, compiled);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}
