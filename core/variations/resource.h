/* A table that a variation computes on the host and reads in its kernel: a figure's lines, a
 * noise's permutation, a formula's operations. A program's tables lie one after another in its
 * resources.
 *
 *     VARIATION(name, PARAM(depth, 3, WHOLE) TEXT(rule, "F+F") DERIVED(scale) TABLE)
 *     #ifdef TABULATING
 *     TABULATE(name) { table_add(table, ...); p->scale = ...; }
 *     #endif
 *     APPLY(name) { const float *numbers = TABLE_OF(p, w); ... }
 *
 * TABULATE runs after PREPARE, in double, and is host C. It has `p`, `table`, and `texts` in the
 * order of their declaration. It must give the same table for the same input. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* For all tables of a flame together. A float holds any index up to it. */
enum { LIMIT_RESOURCE_NUMBERS = 1 << 24 };

/* The uses of subflames in a file's flame, with those within them, and how deep they may lie. */
enum { LIMIT_SUBFLAMES = 64, LIMIT_SUBFLAME_DEPTH = 3 };

/* The points that stand for an inner flame. All uses of one text share them. */
typedef struct {
    const char *text;
    size_t start, points; /* both 0 until it is sampled */
} InnerCloud;

typedef struct {
    float *numbers; /* release with free() */
    size_t count, capacity;
    size_t cloud_points; /* for all clouds together; with 0 each gets enough for a trial */
    size_t cloud_count;
    InnerCloud clouds[2 * LIMIT_SUBFLAMES]; /* a blend has those of both its keys */
    char fault[200];                        /* empty, or why the flame cannot be rendered */
} Table;

/* Returns false once the table has a fault, which it gets at the limit or for want of memory. */
bool table_add(Table *table, double number);

/* Keeps the first fault. Returns false. */
__attribute__((format(printf, 2, 3))) bool table_fail(Table *table, const char *format, ...);

/* Finds or lists the cloud of a text, which must outlast the table's use. NULL after a fault. */
InnerCloud *table_list_cloud(Table *table, const char *text);

/* The same, with its points added as shared/subflame.h lays them out. That takes a reader, a
 * compiler and the CPU's loops, which all rest on the variations, so core/subflame supplies it. */
const InnerCloud *table_sample_cloud(Table *table, const char *text);
