/* Four Sierpinski carpets, each a little further along the diagonal. Each swaps two colours. */
#pragma once

#include "variations/shared/pattern.h"

typedef struct {
    real levels, zoom;
    vec3 even, odd;
} FourCarpets;

KERNEL_FUNCTION FourCarpets four_carpets_setup(real asked_time, real levels, real direction,
                                               vec3 factors)
{
    real time = r_clamp(asked_time, 0, 1000), speed = direction >= 1 ? R(0.1) : -1;
    vec3 phases = xyz(r_cos(time), r_tan(time), r_sin(time));
    FourCarpets setup = {r_clamp(levels, 1, 20), r_powr(2, r_fract(speed * time)),
                         each_cos(stretched(phases, factors)),
                         each_cos(stretched(minus(grey(1), phases), factors))};
    return setup;
}

KERNEL_FUNCTION bool is_on_carpet(vec3 at, real levels)
{
    for (int32_t level = 0; level < r_to_int(levels); level++) {
        vec3 thirds = scaled(at, 3), cell = each_floor(thirds);
        if (cell.x == 1 && cell.y == 1)
            return false;
        at = minus(thirds, cell);
    }
    return true;
}

KERNEL_FUNCTION vec3 four_carpets_color(FourCarpets c, vec3 place)
{
    vec3 at = each_fract(each_abs(place));
    bool odd = false;
    for (int32_t carpet = 0; carpet < 4; carpet++) {
        real shift = R(0.1) * (real)carpet;
        odd = odd != is_on_carpet(scaled(moved_by(at, shift, shift), c.zoom), c.levels);
    }
    return odd ? c.odd : c.even;
}
