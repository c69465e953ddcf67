/* A ribbed ball with spines, and smaller ones round its foot. The spines grow in rows along the
 * ribs, or where two sets of ribs cross. */
#include "variations/shared/axes.h"
#include "variations/shared/scatter.h"

VARIATION(cactusGlobe, PARAM(pattern_mode, 0, WHOLE) PARAM(generator_mode, 1, WHOLE) PARAM(size, 1)
                       PARAM(ribs_1, 12) PARAM(ribDepth_1, 0.1) PARAM(spiral_1, 0.5)
                       PARAM(ribs_2, 0) PARAM(ribDepth_2, 0) PARAM(spiral_2, 0)
                       PARAM(areoles_per_rib, 10) PARAM(areole_density, 1) PARAM(areole_focus, 16)
                       PARAM(areole_size, 0.05) PARAM(spike_length, 0.1) PARAM(spike_angle_rand, 0)
                       PARAM(spike_droop, 0) PARAM(recursion_depth, 3, WHOLE, AT_MOST(8))
                       PARAM(pup_chance, 0.3) PARAM(pups_count, 3, WHOLE, TRUNCATED_BY_JWILDFIRE)
                       PARAM(pup_size, 0.5) PARAM(pups_spread, 1) PARAM(pups_vertical_offset, -0.5)
                       PARAM(feature_color, 1) DERIVED(rib_gap, row_gap, areole_chord, input_scale)
                       TRAIT(READS_Z) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(cactusGlobe)
{
    bool has_rows = p->areoles_per_rib > 0 && p->ribs_1 != 0;
    p->rib_gap = has_rows ? TAU / p->ribs_1 : 1;
    p->row_gap = has_rows ? PI / p->areoles_per_rib : 1;
    p->areole_chord = has_rows ? 2 * r_sin(r_clamp(p->areole_size, 0, PI) / 2) : 0;
    p->input_scale = p->size > 0 ? 1 / p->size : 1;
    p->areole_density = r_clamp(p->areole_density, 0, 1);
    p->spike_angle_rand = r_max(p->spike_angle_rand, 0);
    p->recursion_depth = r_max(p->recursion_depth, 0);
    p->pups_count = r_max(r_abs(p->pups_count), 1);
    p->feature_color = r_clamp(p->feature_color, 0, 1);
}

/* From a point of the skin to a random one of its spine. */
KERNEL_FUNCTION vec3 cactusGlobe_spine(params_cactusGlobe p, vec3 skin, Walker *w)
{
    vec3 splay = random_in_cube(w);
    splay = with_length(splay, p.spike_angle_rand * random01(w));
    vec3 direction = plus(with_length(skin, 1), xyz(splay.x, splay.y, splay.z - p.spike_droop));
    return scaled(direction, p.spike_length * random01(w));
}

/* A point of one globe. */
KERNEL_FUNCTION vec3 cactusGlobe_point(params_cactusGlobe p, real radius, real longitude, real tilt,
                                       Walker *w)
{
    real relief;
    bool has_spine;
    if (p.pattern_mode <= 0) {
        vec3 areole = from_tilt(1, r_round(longitude / p.rib_gap) * p.rib_gap,
                                (r_floor(tilt / p.row_gap) + R(0.5)) * p.row_gap);
        has_spine = length_of(minus(from_tilt(1, longitude, tilt), areole)) < p.areole_chord;
        relief = p.ribDepth_1 * r_cos(p.ribs_1 * longitude);
        longitude += p.spiral_1 * tilt;
    } else {
        real first = r_cos(p.ribs_1 * (longitude + p.spiral_1 * tilt));
        real second = r_cos(p.ribs_2 * (longitude + p.spiral_2 * tilt));
        real chance = r_min(r_powr(r_abs((first + 1) * (second + 1) / 4), p.areole_focus), 1);
        has_spine = random01(w) < p.areole_density * chance;
        relief = p.ribDepth_1 * first + p.ribDepth_2 * second;
    }
    vec3 skin = from_tilt(radius + relief * r_sin(tilt), longitude, tilt);
    if (!has_spine)
        return skin;
    w->color = p.feature_color;
    return plus(skin, cactusGlobe_spine(p, skin, w));
}

APPLY(cactusGlobe)
{
    vec3 centre = xyz(0, 0, 0);
    real size = p.size;
    for (int32_t i = 0; i < (int32_t)p.recursion_depth && random01(w) < p.pup_chance; i++) {
        real angle = TAU * random_below(w, p.pups_count) / p.pups_count;
        centre = plus(centre, scaled(polar(p.pups_spread, angle, p.pups_vertical_offset), size));
        size *= p.pup_size;
    }

    real radius, longitude, tilt;
    if (p.generator_mode > 0) {
        radius = size * r_powr(random01(w), R(1.0 / 3));
        longitude = TAU * random01(w);
        tilt = r_acos(random11(w));
    } else {
        v = scaled(v, size * p.input_scale);
        radius = length_of(v);
        longitude = angle_of(v);
        tilt = tilt_of(v);
        if (radius == 0)
            return scaled(centre, p.weight);
    }
    return scaled(plus(centre, cactusGlobe_point(p, radius, longitude, tilt, w)), p.weight);
}
