#include "animation/blend_affine.h"

#include "flame/affine.h"

#include <math.h>

/* flam3 blends the length of an axis linearly if it is shorter than e^-10 in any key. */
static const double SHORTEST_LOG_AXIS = 4.5399929762484854e-5;

static Affine spun(const AffineKeys *keys, int k)
{
    bool turned = keys->spins[k] && keys->turn != 0;
    return turned ? affine_turn(keys->maps[k], keys->turn) : keys->maps[k];
}

static bool all_alike(const AffineKeys *keys, int count)
{
    for (int k = 1; k < count; k++)
        if (keys->spins[k] != keys->spins[0] || !affine_equal(keys->maps[k], keys->maps[0]))
            return false;
    return true;
}

static Affine blend_linearly(const AffineKeys *keys, const Mix *mix)
{
    double entries[6][MIX_MAX_KEYS] = {{0}};
    for (int k = 0; k < mix->count; k++) {
        Affine map = spun(keys, k);
        for (int i = 0; i < 6; i++)
            entries[i][k] = map.m[i];
    }
    Affine blend;
    for (int i = 0; i < 6; i++)
        blend.m[i] = mix_numbers(mix, entries[i]);
    return blend;
}

/* An axis is named by the index of its x in the map: 0 or 2. One of no length points along the
 * other. */
static double direction(const Affine *map, int axis)
{
    if (map->m[axis] == 0 && map->m[axis + 1] == 0)
        axis = 2 - axis;
    return atan2(map->m[axis + 1], map->m[axis]);
}

static double blend_direction(const AffineKeys *keys, const Mix *mix, int axis)
{
    double angles[MIX_MAX_KEYS] = {direction(&keys->maps[0], axis)};
    for (int k = 1; k < mix->count; k++) {
        /* The short way round, and half a turn always forwards, unless only one end spins. Then
         * the other waits within the circle that the spinning one sweeps. */
        int lead = keys->spins[k] - keys->spins[k - 1];
        double least = lead == 0 ? 1e-10 - M_PI : lead > 0 ? 1e-10 - 2 * M_PI : -1e-10;
        double step = direction(&keys->maps[k], axis) - angles[k - 1];
        angles[k] = angles[k - 1] + step - 2 * M_PI * floor((step - least) / (2 * M_PI));
    }
    for (int k = 0; k < mix->count; k++)
        angles[k] += keys->spins[k] ? keys->turn : 0;
    return mix_numbers(mix, angles);
}

static double blend_length(const AffineKeys *keys, const Mix *mix, int axis)
{
    double lengths[MIX_MAX_KEYS] = {0};
    bool vanishes = false;
    for (int k = 0; k < mix->count; k++) {
        lengths[k] = hypot(keys->maps[k].m[axis], keys->maps[k].m[axis + 1]);
        vanishes |= lengths[k] < SHORTEST_LOG_AXIS;
    }
    if (vanishes)
        return mix_numbers(mix, lengths);
    for (int k = 0; k < mix->count; k++)
        lengths[k] = log(lengths[k]);
    return exp(mix_numbers(mix, lengths));
}

Affine blend_affine(const AffineKeys *keys, const Mix *mix, bool log)
{
    if (all_alike(keys, mix->count))
        return spun(keys, 0);
    Affine blend = blend_linearly(keys, mix);
    for (int axis = 0; log && axis <= 2; axis += 2) {
        double angle = blend_direction(keys, mix, axis), length = blend_length(keys, mix, axis);
        blend.m[axis] = length * cos(angle);
        blend.m[axis + 1] = length * sin(angle);
    }
    return blend;
}
