#define WITH_NUDGES
#include "cpu/loops/weighting.h"

KERNEL_FUNCTION void add_octave(NoiseKind kind, const Noise *noise, int32_t index,
                                const Vectors *at, real *sums, size_t first, size_t count)
{
    const NoiseTerms terms = noise->terms;
    const Octave octave = noise->octaves[index];
    const uint32_t seed = octave_seed(noise, index);
    FOR_LANES (i, first, count)
        sums[i] += octave_at(kind, terms, octave, seed, vector_at(at, i));
}

/* noise_at, with the loop over lanes innermost and one such loop for each kind. */
static __attribute__((noinline)) void sample_noise(const Noise *noise, const Vectors *at,
                                                   real *values, size_t first, size_t count)
{
    FOR_LANES (i, first, count)
        values[i] = 0;
    for (int32_t index = 0; index < (int32_t)noise->octave_count; index++) {
#define CASE(kind)                                                \
    case kind:                                                    \
        add_octave(kind, noise, index, at, values, first, count); \
        break;

        switch ((NoiseKind)(int32_t)noise->kind) {
            CASE(NOISE_PERLIN)
            CASE(NOISE_SIMPLEX)
            CASE(NOISE_VALUE)
            CASE(NOISE_CUBIC)
            CASE(NOISE_CELLULAR)
            CASE(NOISE_WHITE)
        }
    }
}

void TARGETED(sample_field)(const WeightingField *field, const Points *entered, Lanes *lanes,
                            FieldSamples *samples, size_t first, size_t count)
{
    if (field->is_read == 0)
        return;
    sample_noise(&field->noise, field->reads_source != 0 ? &lanes->source : &entered->v,
                 samples->values, first, count);
    const Levels levels = field->levels;
    FOR_LANES (i, first, count) {
        Random random = random_at(lanes, i);
        samples->shifts[i] = level_shift(levels, samples->values[i], &random);
        lanes->random_state[i] = random.state;
    }
}

/* A loop takes one set of parameters and runs on a whole vector. So each lane in turn is copied to
 * all of the vector that follows a full team. They thus share that one's memory cells, as the
 * points of one of JWildfire's threads do. */
enum { SPARE = TEAM_MAX };
_Static_assert(SPARE + LOOPS_WIDTH <= LANE_CAPACITY, "a vector follows the team");

static void copy_to_spare(size_t lane, Points *points, const Vectors *sum, Lanes *lanes)
{
    const vec3 v = vector_at(&points->v, lane), first_sum = vector_at(sum, lane);
    const vec3 input = vector_at(&lanes->main_input, lane);
    const Random random = nudged_random_at(lanes, lane);
    const real color = lanes->own_color[lane];
    const uint32_t marks = points->marks[lane];
    ONE_VECTOR (i) {
        set_vector(&points->v, SPARE + i, v);
        set_vector(&lanes->sum, SPARE + i, first_sum);
        set_vector(&lanes->main_input, SPARE + i, input);
        set_random(lanes, SPARE + i, random);
        lanes->own_color[SPARE + i] = color;
        points->marks[SPARE + i] = marks;
    }
}

static void copy_from_spare(size_t lane, Points *points, Lanes *lanes)
{
    set_vector(&points->v, lane, vector_at(&points->v, SPARE));
    set_vector(&lanes->sum, lane, vector_at(&lanes->sum, SPARE));
    set_vector(&lanes->main_input, lane, vector_at(&lanes->main_input, SPARE));
    lanes->random_state[lane] = lanes->random_state[SPARE];
    lanes->own_color[lane] = lanes->own_color[SPARE];
    points->marks[lane] = points->marks[SPARE];
}

void TARGETED(run_weighted_call)(VariationLoop *loop, const VariationCall *call,
                                 const real *constants, const FieldSamples *samples, Points *points,
                                 const Vectors *sum, Lanes *lanes, size_t first, size_t count)
{
    for (size_t lane = first; lane < first + count; lane++) {
        copy_to_spare(lane, points, sum, lanes);
        loop(call, constants + samples->shifts[lane], points, &lanes->sum, lanes, SPARE, 1);
        copy_from_spare(lane, points, lanes);
    }
}

KERNEL_FUNCTION void jitter_axis(int32_t axis, const WeightingField *field, Points *points,
                                 size_t first, size_t count)
{
    Vectors at = points->v;
    ALIGNED(64) real values[LANE_CAPACITY];
    const real jitter = field->jitter;
    FOR_LANES (i, first, count)
        set_vector(&at, i, jitter_input(axis, vector_at(&points->v, i)));
    sample_noise(&field->noise, &at, values, first, count);
    FOR_LANES (i, first, count)
        set_vector(&points->v, i, jittered(axis, vector_at(&points->v, i), jitter * values[i]));
}

void TARGETED(leave_field)(const WeightingField *field, const FieldSamples *samples, Points *points,
                           size_t first, size_t count)
{
    if (field->jitter != 0) {
        jitter_axis(0, field, points, first, count);
        jitter_axis(1, field, points, first, count);
        jitter_axis(2, field, points, first, count);
    }
    const real color_rate = field->color_rate;
    if (color_rate != 0)
        FOR_LANES (i, first, count)
            points->color[i] = weighted_color(points->color[i], color_rate, samples->values[i]);
}
