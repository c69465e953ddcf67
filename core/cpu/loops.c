#include "cpu/loops.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

/* The build defines HAS_LOOPS_name for each instruction set that it compiled. */
extern const CpuLoops loops_avx512, loops_avx2, loops_portable;
extern const CpuLoops loops_avx512_double, loops_avx2_double, loops_reference;

enum { MAX_LOOPS = 6 };

static int list_loops(const CpuLoops *list[MAX_LOOPS])
{
    int count = 0;
#ifdef HAS_LOOPS_avx512
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        list[count++] = &loops_avx512;
        list[count++] = &loops_avx512_double;
    }
#endif
#ifdef HAS_LOOPS_avx2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        list[count++] = &loops_avx2;
        list[count++] = &loops_avx2_double;
    }
#endif
#ifdef HAS_LOOPS_portable
    list[count++] = &loops_portable;
#endif
    list[count++] = &loops_reference;
    return count;
}

int cpu_loops_count(void)
{
    const CpuLoops *list[MAX_LOOPS];
    return list_loops(list);
}

const CpuLoops *cpu_loops_at(int index)
{
    const CpuLoops *list[MAX_LOOPS] = {0};
    list_loops(list);
    return list[index];
}

const CpuLoops *cpu_loops_best(bool is_double)
{
    int index = 0;
    while (index + 1 < cpu_loops_count() && cpu_loops_at(index)->is_double != is_double)
        index++;
    return cpu_loops_at(index);
}

const CpuLoops *cpu_loops_reference(void)
{
    return &loops_reference;
}

void *cpu_loops_new_scratch(const CpuLoops *loops, const Program *program)
{
    size_t size = divide_up(loops->scratch_size(program), 64) * 64;
    void *scratch = aligned_alloc(64, size);
    return scratch ? memset(scratch, 0, size) : NULL;
}

/* A bank is written before it is read, and clearing it would cost a glance more than its work. */
void *cpu_loops_new_bank_scratch(const CpuLoops *loops, const Program *program, uint32_t rows)
{
    return aligned_alloc(64, divide_up(loops->bank_scratch_size(program, rows), 64) * 64);
}
