/* Points side by side, as the vector loops take them. */
#pragma once

#include "cpu/loops.h"
#include "kernel/lane.h"

/* name_avx2 and so on: each instruction set and precision has its own copy of these files'
 * functions. */
#define TARGETED(name) TARGETED_FOR(name, LOOPS_TARGET)
#define TARGETED_FOR(name, target) TARGETED_PASTED(name, target)
#define TARGETED_PASTED(name, target) name##_##target

/* A loop runs over whole vectors, so that it needs no scalar tail. The lanes past its end hold
 * harmless points, whose results are overwritten or never read. */
enum { LANE_CAPACITY = TEAM_MAX + 16 };

#ifdef __clang__
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

#define FOR_LANES(i, first, count) \
    INDEPENDENT for (size_t i = (first), i##_left = whole_vectors(count); i##_left; i++, i##_left--)

/* Exactly `count` turns, the last few of them scalar. */
#define FOR_ITEMS(i, count) INDEPENDENT for (size_t i = 0; i < (count); i++)

/* Unrolled, such a short loop would stay scalar. */
#define ONE_VECTOR(i) _Pragma("GCC unroll 1") INDEPENDENT for (size_t i = 0; i < LOOPS_WIDTH; i++)

typedef struct ALIGNED(64) {
    real x[LANE_CAPACITY], y[LANE_CAPACITY], z[LANE_CAPACITY];
} Vectors;

typedef struct ALIGNED(64) {
    Vectors v;
    real color[LANE_CAPACITY];
    uint32_t marks[LANE_CAPACITY];
} Points;

/* What the walkers have besides their points. It stays with the lane. */
typedef struct ALIGNED(64) {
    Vectors sum;
    Vectors zeros;      /* to start a sum from */
    Vectors main_input; /* kept only for a post stage */
    Vectors source;     /* kept only for the xform's extras */
    real own_color[LANE_CAPACITY];
    uint32_t random_state[LANE_CAPACITY], random_increment[LANE_CAPACITY];
    uint32_t nudges[2][LANE_CAPACITY];
    bool are_nudged; /* if not, those are all 0 */
    real *memory;
    const uint32_t *paints;
    const float *resources;
} Lanes;

/* Adds one call's result to `sum`, and leaves that as the sums of `count` lanes. */
typedef void VariationLoop(const VariationCall *call, const real *constants, Points *points,
                           const Vectors *sum, Lanes *lanes, size_t first, size_t count);

KERNEL_FUNCTION size_t whole_vectors(size_t count)
{
    return (count + LOOPS_WIDTH - 1) / LOOPS_WIDTH * LOOPS_WIDTH;
}

KERNEL_FUNCTION vec3 vector_at(const Vectors *vectors, size_t i)
{
    return xyz(vectors->x[i], vectors->y[i], vectors->z[i]);
}

KERNEL_FUNCTION void set_vector(Vectors *vectors, size_t i, vec3 v)
{
    vectors->x[i] = v.x;
    vectors->y[i] = v.y;
    vectors->z[i] = v.z;
}

KERNEL_FUNCTION Point point_at(const Points *points, size_t i)
{
    return (Point){vector_at(&points->v, i), points->color[i], points->marks[i]};
}

KERNEL_FUNCTION void set_point(Points *points, size_t i, Point point)
{
    set_vector(&points->v, i, point.v);
    points->color[i] = point.color;
    points->marks[i] = point.marks;
}

/* Most flames have no marks to store. */
KERNEL_FUNCTION void set_unmarked_point(Points *points, size_t i, Point point)
{
    set_vector(&points->v, i, point.v);
    points->color[i] = point.color;
}

KERNEL_FUNCTION Random random_at(const Lanes *lanes, size_t i)
{
    return random_from(lanes->random_state[i], lanes->random_increment[i]);
}

KERNEL_FUNCTION Random nudged_random_at(const Lanes *lanes, size_t i)
{
    Random random = random_at(lanes, i);
#ifdef WITH_NUDGES
    random.nudges[0] = lanes->nudges[0][i];
    random.nudges[1] = lanes->nudges[1][i];
#endif
    return random;
}

KERNEL_FUNCTION void set_random(Lanes *lanes, size_t i, Random random)
{
    lanes->random_state[i] = random.state;
    lanes->random_increment[i] = random.increment;
#ifdef WITH_NUDGES
    lanes->nudges[0][i] = random.nudges[0];
    lanes->nudges[1][i] = random.nudges[1];
#endif
}

/* Takes `count` lanes through xform `index`. `from` may be `to`, but the lanes past the end are
 * then lost. */
void TARGETED(apply_xform)(const Program *program, const real *constants, uint32_t index,
                           const Points *from, Points *to, Lanes *lanes, size_t first,
                           size_t count);

void TARGETED(plot)(Plotter *plotter, const uint32_t *bins, const uint32_t *color_codes,
                    size_t count);
void TARGETED(empty_queues)(Plotter *plotter);
void TARGETED(add_hits)(SharedHistogram *histogram, uint32_t stripe, const Hit *hits, size_t count);

size_t TARGETED(bank_scratch_size)(const Program *program, uint32_t rows);
void TARGETED(work_bank)(const Program *program, const Aim *aim, const BankWork *work,
                         Plotter *plotter, const Observer *observer, void *scratch);

bool TARGETED(develop_block)(const DevelopParams *params, const Bin *bins, PixelBlock block,
                             const Patience *patience, void *pixels);
void TARGETED(develop_solid_run)(const DevelopParams *params, const SolidBand *band, uint32_t stage,
                                 Area run);
