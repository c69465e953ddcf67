/* Makes a palette from a picture: a gradient through its characteristic colours. */
#include "base/error.h"
#include "palette/formats.h"
#include "palette/picture/decoders.h"
#include "palette/picture/tour.h"

#include <math.h>
#include <stdlib.h>

/* The room between two neighbours. Unlike ones need more to blend smoothly, and what fills much of
 * the picture should fill more of the palette. */
static double room_between(const Swatch *from, const Swatch *to)
{
    return sqrt(oklab_distance(from->color, to->color)) *
           (0.25 + sqrt((from->share + to->share) / 2));
}

static void blend(const Swatches *swatches, Stop stops[PALETTE_ENTRIES])
{
    const Swatch *items = swatches->items;
    int last = swatches->count - 1;
    double places[MOST_SWATCHES] = {0};
    for (int i = 1; i <= last; i++)
        places[i] = places[i - 1] + room_between(&items[i - 1], &items[i]);
    for (int i = 0, low = 0; i < PALETTE_ENTRIES; i++) {
        stops[i].place = i / (PALETTE_ENTRIES - 1.0);
        double place = stops[i].place * places[last];
        while (low < last && places[low + 1] <= place)
            low++;
        Oklab color = items[low].color;
        if (low < last)
            color = oklab_lerp(color, items[low + 1].color,
                               (place - places[low]) / (places[low + 1] - places[low]));
        oklab_to_srgb(color, stops[i].rgb);
    }
}

bool read_picture(cuflame_palettes *palettes, cuflame_file_format format, const void *bytes,
                  size_t size, const char *path, cuflame_error *error)
{
    Census *census = calloc(1, sizeof *census);
    if (!census)
        return fail_out_of_memory(error);
    Swatches swatches;
    bool found =
        (format == CUFLAME_FILE_PNG ? count_png : count_jpeg)(census, bytes, size, error) &&
        swatches_find(census, &swatches, error) && tour_order(&swatches, error);
    free(census);
    if (!found)
        return false;
    Stop stops[PALETTE_ENTRIES];
    blend(&swatches, stops);
    return palettes_add_file(palettes, path, stops, PALETTE_ENTRIES, error);
}
