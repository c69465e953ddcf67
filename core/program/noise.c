#define REAL_IS_DOUBLE 1
#include "program/noise.h"

_Static_assert((int)LIMIT_OCTAVES <= (int)MOST_OCTAVES, "a Noise holds all octaves");

static const struct {
    NoiseKind kind;
    bool is_fractal;
} TYPES[] = {
    [WEIGHTING_CELLULAR] = {NOISE_CELLULAR, false},
    [WEIGHTING_CUBIC] = {NOISE_CUBIC, false},
    [WEIGHTING_CUBIC_FRACTAL] = {NOISE_CUBIC, true},
    [WEIGHTING_PERLIN] = {NOISE_PERLIN, false},
    [WEIGHTING_PERLIN_FRACTAL] = {NOISE_PERLIN, true},
    [WEIGHTING_SIMPLEX] = {NOISE_SIMPLEX, false},
    [WEIGHTING_SIMPLEX_FRACTAL] = {NOISE_SIMPLEX, true},
    [WEIGHTING_VALUE] = {NOISE_VALUE, false},
    [WEIGHTING_VALUE_FRACTAL] = {NOISE_VALUE, true},
    [WEIGHTING_WHITE] = {NOISE_WHITE, false},
};

static NoiseTerms cellular_terms(const Weighting *weighting)
{
    static const NoiseTerms RESULTS[] = {
        [CELLS_VALUE] = {.value = 1},
        [CELLS_NEAREST] = {.nearest = 1},
        [CELLS_SECOND] = {.second = 1},
        [CELLS_SUM] = {.nearest = 1, .second = 1},
        [CELLS_DIFFERENCE] = {.nearest = -1, .second = 1},
        [CELLS_PRODUCT] = {.product = 1},
        [CELLS_RATIO] = {.ratio = 1},
    };
    NoiseTerms terms = RESULTS[weighting->cell_result];
    terms.squares = weighting->cell_metric != METRIC_MANHATTAN;
    terms.sizes = weighting->cell_metric != METRIC_EUCLIDEAN;
    terms.plain = 1;
    terms.constant = weighting->cell_result == CELLS_VALUE ? 0 : -1;
    return terms;
}

/* A rigid sum takes the later octaves from the first. The others are means. */
static void make_fractal(Noise *noise, const Weighting *weighting)
{
    static const NoiseTerms SUMS[] = {
        [FRACTAL_FBM] = {.plain = 1},
        [FRACTAL_BILLOW] = {.folded = 2, .constant = -1},
        [FRACTAL_RIGID] = {.folded = -1, .constant = 1},
    };
    int count = weighting->octaves > 1 ? weighting->octaves : 1;
    double total = 0;
    for (int i = 0; i < count; i++)
        total += pow(weighting->gain, i);
    for (int i = 0; i < count; i++) {
        double divisor = weighting->fractal != FRACTAL_RIGID ? total : i == 0 ? 1 : -1;
        noise->octaves[i] = (Octave){weighting->frequency * pow(weighting->lacunarity, i),
                                     pow(weighting->gain, i) / divisor};
    }
    noise->octave_count = count;
    noise->terms = SUMS[weighting->fractal];
}

Noise noise_of(const Weighting *weighting)
{
    if (!weighting_is_active(weighting))
        return (Noise){0};
    uint32_t seed = (uint32_t)weighting->seed;
    Noise noise = {
        .kind = TYPES[weighting->type].kind,
        .octave_count = 1,
        .seed_high = seed >> 16,
        .seed_low = seed & 0xffff,
        .terms = {.plain = 1},
        .octaves = {{weighting->frequency, 1}},
    };
    if (weighting->type == WEIGHTING_CELLULAR)
        noise.terms = cellular_terms(weighting);
    if (TYPES[weighting->type].is_fractal)
        make_fractal(&noise, weighting);
    return noise;
}

/* Two lattice points are always within 1, and within 1.5 along the axes. */
static Range cellular_range(NoiseTerms terms)
{
    double far =
        terms.squares * r_square(1 + SITE_OFFSET) + terms.sizes * (1.5 + SQRT3 * SITE_OFFSET);
    return (Range){-terms.value,
                   terms.value + terms.ratio +
                       far * (fmax(terms.nearest, 0) + terms.second + far * terms.product)};
}

Range noise_range(const Noise *noise)
{
    const double peak = 1.04; /* of Perlin's noise; the others stay within 1 */
    NoiseTerms terms = noise->terms;
    Range raw = noise->kind == (int)NOISE_CELLULAR ? cellular_range(terms)
                : terms.folded != 0                ? (Range){0, peak}
                                                   : (Range){-peak, peak};
    Range sum = {0, 0};
    for (int i = 0; i < (int)noise->octave_count; i++) {
        double amplitude = noise->octaves[i].amplitude, slope = terms.plain + terms.folded;
        double one = amplitude * (slope * raw.low + terms.constant);
        double other = amplitude * (slope * raw.high + terms.constant);
        sum.low += fmin(one, other);
        sum.high += fmax(one, other);
    }
    return sum;
}
