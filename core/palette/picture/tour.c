/* Held and Karp's exact method, which is quick for a dozen colours. */
#include "palette/picture/tour.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>

/* The shortest way through a set of swatches that ends at one of them. */
typedef struct {
    double length;
    int before_last;
} Way;

/* By the set, as bits, and by the last swatch. */
typedef struct {
    Way of[1 << MOST_SWATCHES][MOST_SWATCHES];
} Ways;

/* The best way through `set` that goes on to `next`. */
static Way extend(const Ways *ways, const Swatches *swatches, unsigned set, int next)
{
    Way best = {set ? HUGE_VAL : 0, 0};
    for (int last = 0; last < swatches->count; last++) {
        if (!(set >> last & 1))
            continue;
        double length =
            ways->of[set][last].length +
            swatches_difference(swatches->items[last].color, swatches->items[next].color);
        if (length < best.length)
            best = (Way){length, last};
    }
    return best;
}

/* A way and its reverse are equally long but for rounding, so lightness may decide between them. */
static int best_end(const Way *ways, const Swatches *swatches)
{
    int best = 0;
    for (int end = 1; end < swatches->count; end++) {
        double gain = ways[best].length - ways[end].length;
        bool is_darker =
            swatches->items[end].color.lightness < swatches->items[best].color.lightness;
        if (fabs(gain) < 1e-9 ? is_darker : gain > 0)
            best = end;
    }
    return best;
}

bool tour_order(Swatches *swatches, cuflame_error *error)
{
    Ways *ways = calloc(1, sizeof *ways);
    if (!ways)
        return fail_out_of_memory(error);
    const Swatches given = *swatches;
    unsigned all = (1u << given.count) - 1;
    for (unsigned set = 1; set <= all; set++)
        for (int last = 0; last < given.count; last++)
            if (set >> last & 1)
                ways->of[set][last] = extend(ways, &given, set ^ 1u << last, last);
    int last = best_end(ways->of[all], &given);
    for (int i = 0; i < given.count; i++) {
        swatches->items[i] = given.items[last];
        int before = ways->of[all][last].before_last;
        all ^= 1u << last;
        last = before;
    }
    free(ways);
    return true;
}
