/* The language that a variation's file is written in. docs/architecture.md walks through one.
 *
 *     VARIATION(name, PARAM(a, 1) PARAM(b, 2, WHOLE) DERIVED(c, d) TRAIT(ADDS))
 *     PREPARE(name) { p->c = ...; }      only with DERIVED; runs once, on the host, in double
 *     TABULATE(name) { table_add(...); } only with TABLE; on the host: see variations/resource.h
 *     APPLY(name) { return ...; }        has the parameters `p`, the point `v` and the walker `w`
 *
 * Every `p` also has `weight` and `formulas`. APPLY returns the weighted result. */
#pragma once

#include "kernel/marks.h"
#include "kernel/random.h"
#include "kernel/traits.h"
#include "kernel/vector.h"

/* What a variation may read and change besides its result. */
typedef struct Walker {
    Random random;
    real color; /* the palette coordinate; only for a variation with the trait COLORS */
    vec3 sum;   /* what the result will be added to: see call_begin in xform.h */
    vec3 input; /* the point given to the main stage; if changed there, its later uses see that */
    real resting_z;      /* the result's z that leaves the point's depth alone, in this stage */
    Stage stage;         /* as in its name, wherever a priority has put it; most need not know */
    real *memory;        /* see recall */
    uint32_t stride;     /* between the cells of `memory` */
    uint32_t marks;      /* see hide and paint */
#ifdef WITHOUT_JWILDFIRE /* A GPU's `pointer` kernel would store them at every step. */
    static constexpr const uint32_t *paints = nullptr;
    static constexpr const float *resources = nullptr;
#else
    const uint32_t *paints; /* see palette_paint */
    const float *resources; /* see TABLE_OF */
#endif
} Walker;

/* The result of a variation that knows nothing of depth. */
KERNEL_FUNCTION vec3 planar(const Walker *w, real x, real y)
{
    return xyz(x, y, w->resting_z);
}

/* JWildfire's rule for what a 2D variation adds to z. An orbit whose z has overflowed recovers
 * where z is dropped, so that is done by a limit: a factor of 0 would give NaN. */
#define PRESERVED_Z(p, z) preserved_depth((p).formulas, (p).weight *(z))

KERNEL_FUNCTION real preserved_depth(real formulas, real weighted_z)
{
    real limit = (real)float_from_bits((formulas != (int)FORMULAS_JWILDFIRE) * 0x7f800000u);
    return r_clamp(weighted_z, -limit, limit);
}

/* What TRAIT(2D) puts in place of a result's z. Pre and post forms leave the depth alone. */
KERNEL_FUNCTION real flat_depth(const Walker *w, real preserved_z)
{
    STATIC_ASSERT(STAGE_MAIN == 1 && STAGE_POST == 2, "only the main stage has the lowest bit");
    /* By arithmetic: a second condition that all lanes share would keep large loops scalar. */
    return w->resting_z + (real)(w->stage & STAGE_MAIN) * preserved_z;
}

KERNEL_FUNCTION bool is_hidden(const Walker *w)
{
    return (int32_t)w->marks < 0;
}

/* Hides the point, or shows it again. */
KERNEL_FUNCTION void hide(Walker *w, bool hidden)
{
    w->marks = (w->marks & ~MARK_HIDDEN) | (hidden ? MARK_HIDDEN : 0);
}

/* Gives the point a red, green and blue of 0 to 255, which this xform's palette lookup spares. */
KERNEL_FUNCTION void paint(Walker *w, vec3 levels)
{
    w->marks = (w->marks & MARK_HIDDEN) | MARK_PAINTED | packed_paint(levels);
}

KERNEL_FUNCTION vec3 paint_of(const Walker *w)
{
    return unpacked_paint(w->marks);
}

/* The palette's bytes for an entry from 0 to 255. */
KERNEL_FUNCTION vec3 palette_paint(const Walker *w, int32_t entry)
{
    return unpacked_paint(w->paints[entry]);
}

/* The numbers that a variation's TABULATE has added, of which there are `p.table_size`. */
#define TABLE_OF(p, w) ((w)->resources + (int32_t)(p).table_start)

/* In [0, 1). C leaves the order of arguments and operands open, so draw once a statement. */
KERNEL_FUNCTION real random01(Walker *w)
{
    return random_unit(&w->random);
}

/* In [-1, 1). */
KERNEL_FUNCTION real random11(Walker *w)
{
    return 2 * random01(w) - 1;
}

/* A whole number in [0, count). */
KERNEL_FUNCTION real random_below(Walker *w, real count)
{
    return r_floor(count * random01(w));
}

KERNEL_FUNCTION bool random_bit(Walker *w)
{
    return (int32_t)random_next(&w->random) < 0;
}

/* The flame programs' bell curve: four uniform numbers, summed and centred. */
KERNEL_FUNCTION real random_bell(Walker *w)
{
    real sum = random01(w);
    sum += random01(w);
    sum += random01(w);
    return sum + random01(w) - 2;
}

/* A use of a variation declared with MEMORY(n) has n cells for each lane. They start at zero and
 * last from step to step, but stay behind when a point changes lanes. */
KERNEL_FUNCTION real recall(const Walker *w, uint32_t cell)
{
    return w->memory[(uint64_t)cell * w->stride];
}

KERNEL_FUNCTION void remember(Walker *w, uint32_t cell, real value)
{
    w->memory[(uint64_t)cell * w->stride] = value;
}

/* clang-format off */

/* The items of a declaration. A PARAM takes its default and then any of the notes that
 * variations/table.h lists, which also has those for IN_FILES. A DERIVED name may be an array.
 * A TEXT is a parameter that only TABULATE sees; it too takes its default and then notes. */
#define PARAM(name, ...) (param, name, __VA_ARGS__)
#define DERIVED(...) (derived, __VA_ARGS__)
#define TRAIT(name) (trait, TRAIT_##name)
#define MEMORY(cells) (memory, cells)
#define TEXT(name, ...) (text, name, __VA_ARGS__)
#define TABLE (table, unused)
#define IN_FILES(...) (files, __VA_ARGS__)

/* EACH_ITEM(VIEW, items) turns each item (kind, ...) into VIEW_kind(...). A macro cannot call
 * itself, so VIEW_A and VIEW_B take turns, and the one left over at the end is pasted away. */
#define EACH_ITEM(view, items) END_ITEMS(view##_A items)
#define END_ITEMS(...) END_ITEMS_EXPANDED(__VA_ARGS__)
#define END_ITEMS_EXPANDED(...) __VA_ARGS__##_END

#define GIVEN_A(kind, ...) GIVEN_##kind(__VA_ARGS__) GIVEN_B
#define GIVEN_B(kind, ...) GIVEN_##kind(__VA_ARGS__) GIVEN_A
#define GIVEN_A_END
#define GIVEN_B_END
#define GIVEN_param(name, ...) real name;
#define GIVEN_derived(...)
#define GIVEN_trait(...)
#define GIVEN_memory(...)
#define GIVEN_files(...)
#define GIVEN_text(...)
#define GIVEN_table(...)

#define COMPUTED_A(kind, ...) COMPUTED_##kind(__VA_ARGS__) COMPUTED_B
#define COMPUTED_B(kind, ...) COMPUTED_##kind(__VA_ARGS__) COMPUTED_A
#define COMPUTED_A_END
#define COMPUTED_B_END
#define COMPUTED_param(...)
#define COMPUTED_derived(...) real __VA_ARGS__;
#define COMPUTED_trait(...)
#define COMPUTED_memory(...)
#define COMPUTED_files(...)
#define COMPUTED_text(...)
#define COMPUTED_table(...) real table_start, table_size;

#define TRAITS_A(kind, ...) TRAITS_##kind(__VA_ARGS__) TRAITS_B
#define TRAITS_B(kind, ...) TRAITS_##kind(__VA_ARGS__) TRAITS_A
#define TRAITS_A_END
#define TRAITS_B_END
#define TRAITS_param(...)
#define TRAITS_derived(...)
#define TRAITS_trait(flag) | flag
#define TRAITS_memory(...)
#define TRAITS_files(...)
#define TRAITS_text(...)
#define TRAITS_table(...)

/* variations/table.c defines these two first, to collect what it needs of each file. */
#ifndef DESCRIBE_VARIATION
#define DESCRIBE_VARIATION(name, items)
#define DESCRIBE_PREPARE(name)
#endif

#define VARIATION(...) DECLARE_VARIATION(__VA_ARGS__, , )
#define DECLARE_VARIATION(name, items, ...) \
    typedef struct ALIGNED(16) { \
        real weight, formulas; \
        EACH_ITEM(GIVEN, items) \
        EACH_ITEM(COMPUTED, items) \
    } params_##name; \
    enum { traits_##name = 0 EACH_ITEM(TRAITS, items) }; \
    DESCRIBE_VARIATION(name, items)

/* `affine` is the xform's own map, from which a few old variations take their parameters. */
#define PREPARE(name) \
    DESCRIBE_PREPARE(name) \
    KERNEL_FUNCTION void prepare_##name(params_##name *p, MAYBE_UNUSED affine2 affine)

/* Without the rule for z there is one function, which NVRTC compiles sooner. */
#ifdef WITHOUT_JWILDFIRE
#define APPLY(name) \
    KERNEL_FUNCTION vec3 apply_##name(MAYBE_UNUSED params_##name p, MAYBE_UNUSED vec3 v, \
                                      MAYBE_UNUSED Walker *w)
#else
#define APPLY(name) \
    KERNEL_FUNCTION vec3 formula_##name(params_##name p, vec3 v, Walker *w); \
    KERNEL_FUNCTION vec3 apply_##name(params_##name p, vec3 v, Walker *w) \
    { \
        vec3 result = formula_##name(p, v, w); \
        if ((unsigned)traits_##name & TRAIT_2D) \
            result.z = FOLLOWS(p, JWILDFIRE) ? flat_depth(w, PRESERVED_Z(p, v.z)) : result.z; \
        return result; \
    } \
    KERNEL_FUNCTION vec3 formula_##name(MAYBE_UNUSED params_##name p, MAYBE_UNUSED vec3 v, \
                                        MAYBE_UNUSED Walker *w)
#endif

/* clang-format on */
