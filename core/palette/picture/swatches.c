/* Clusters a picture's colours by k-means, from seeds that are chosen without chance. */
#include "palette/picture/swatches.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS = 12 };

/* A photograph varies mostly in lightness, but is remembered by its hues. */
static const double HUE_EMPHASIS = 2.5;
/* A colour of this chroma counts twice as much as a grey. */
static const double VIVID_CHROMA = 0.05;
/* Rarer colours are noise, and nearer swatches are one. */
static const double LEAST_SHARE = 2e-5, LEAST_DIFFERENCE = 0.05;

/* A cell of the census. */
typedef struct {
    Oklab color;
    double share, weight;
} Tint;

typedef struct {
    Tint items[CENSUS_CELLS];
    int count;
} Tints;

double swatches_difference(Oklab one, Oklab other)
{
    return oklab_distance((Oklab){one.lightness, HUE_EMPHASIS * one.a, HUE_EMPHASIS * one.b},
                          (Oklab){other.lightness, HUE_EMPHASIS * other.a, HUE_EMPHASIS * other.b});
}

/* The root keeps a wide sky from outweighing a small flower. Some cell always has more than the
 * least share, since that is below one in CENSUS_CELLS. */
static void list_tints(const Census *census, Tints *tints)
{
    const CensusCell *end = census->cells + CENSUS_CELLS;
    double total = 0;
    for (const CensusCell *cell = census->cells; cell < end; cell++)
        total += (double)cell->weight;
    for (const CensusCell *cell = census->cells; cell < end; cell++) {
        double weight = (double)cell->weight, mean[3];
        if (weight <= LEAST_SHARE * total)
            continue;
        for (int c = 0; c < 3; c++)
            mean[c] = (double)cell->sums[c] / weight;
        Oklab color = oklab_from_srgb(mean);
        double share = weight / total, vividness = oklab_chroma(color) / VIVID_CHROMA;
        tints->items[tints->count++] = (Tint){color, share, sqrt(share) * (1 + vividness)};
    }
}

/* Returns its place, and gives the difference. Without swatches every colour differs by 1. */
static int nearest_swatch(const Swatches *swatches, Oklab color, double *least)
{
    int nearest = 0;
    *least = 1;
    for (int i = 0; i < swatches->count; i++) {
        double difference = swatches_difference(swatches->items[i].color, color);
        if (i == 0 || difference < *least) {
            *least = difference;
            nearest = i;
        }
    }
    return nearest;
}

/* Adds the tint that the swatches so far do least justice to. False if all are near to one. */
static bool add_seed(Swatches *swatches, const Tints *tints)
{
    const Tint *neediest = NULL;
    double greatest = 0;
    for (const Tint *tint = tints->items; tint < tints->items + tints->count; tint++) {
        double difference;
        nearest_swatch(swatches, tint->color, &difference);
        double need = tint->weight * pow(difference, 3);
        if (difference >= LEAST_DIFFERENCE && need > greatest) {
            greatest = need;
            neediest = tint;
        }
    }
    if (neediest)
        swatches->items[swatches->count++] = (Swatch){neediest->color, 0};
    return neediest != NULL;
}

/* Moves each swatch to the mean of the tints that are nearest to it. */
static void recentre(Swatches *swatches, const Tints *tints)
{
    Tint means[MOST_SWATCHES] = {0};
    for (const Tint *tint = tints->items; tint < tints->items + tints->count; tint++) {
        double difference;
        Tint *mean = &means[nearest_swatch(swatches, tint->color, &difference)];
        /* By the square, so that a flat area keeps its colour against its blended edges. */
        double weight = tint->weight * tint->weight;
        mean->weight += weight;
        mean->share += tint->share;
        mean->color = oklab_lerp(mean->color, tint->color, weight / mean->weight);
    }
    int count = swatches->count;
    swatches->count = 0;
    for (const Tint *mean = means; mean < means + count; mean++)
        if (mean->weight > 0)
            swatches->items[swatches->count++] = (Swatch){mean->color, mean->share};
}

bool swatches_find(const Census *census, Swatches *swatches, cuflame_error *error)
{
    Tints *tints = calloc(1, sizeof *tints);
    if (!tints)
        return fail_out_of_memory(error);
    list_tints(census, tints);
    swatches->count = 0;
    while (swatches->count < MOST_SWATCHES && add_seed(swatches, tints))
        continue;
    for (int round = 0; round < ROUNDS; round++)
        recentre(swatches, tints);
    free(tints);
    return swatches->count > 0 ||
           fail(error, CUFLAME_BAD_INPUT, "the picture is wholly transparent");
}
