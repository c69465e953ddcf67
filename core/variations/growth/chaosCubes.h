/* Some rounds of the chaos game for Menger's sponge and its kin, or for Sierpinski's pyramid. */
#include "variations/shared/axes.h"
#include "variations/shared/space_map.h"

VARIATION(chaosCubes,
          PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("fractal_mode"))
          PARAM(mode7_A, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("mode7_A"))
          PARAM(mode7_B, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("mode7_B"))
          PARAM(depth, 5, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(15))
          PARAM(twistX, 0, ALIAS("twist_x")) PARAM(twistY, 0, ALIAS("twist_y"))
          PARAM(twistZ, 0, ALIAS("twist_z")) PARAM(scaleX, 0.3333333, ALIAS("scale_x"))
          PARAM(scaleY, 0.3333333, ALIAS("scale_y")) PARAM(scaleZ, 0.3333333, ALIAS("scale_z"))
          PARAM(offset, 1, ALIAS("offset")) PARAM(rotX, 0, ALIAS("rotX"))
          PARAM(rotY, 0, ALIAS("rotY")) PARAM(rotZ, 0, ALIAS("rotZ"))
          PARAM(invert, 0, ALIAS("invert")) PARAM(julia, 0, ALIAS("julia_mode"))
          PARAM(colorMode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, ALIAS("color_mode"))
          PARAM(colorSpeed, 1) PARAM(sphereInvert, 0, ALIAS("sphere_invert"))
          PARAM(sphereRadius, 1, ALIAS("sphere_radius"))
          DERIVED(turn[12], reach_x, reach_y, reach_z, first_parts, second_parts)
          TABLE TRAIT(READS_Z) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

/* The table has the parts of two figures, one after the other. A row is a part's direction, in
 * steps of `reach`, and its colour. Each round picks a figure, and then one of its parts. */
enum { CHAOS_PYRAMID = 6, CHAOS_HYBRID, CHAOS_ROW = 4 };

PREPARE(chaosCubes)
{
    store_map(p->turn, xyz_rotation(p->rotX, p->rotY, p->rotZ));
    p->depth = r_max(p->depth, 1);
    p->julia = p->julia > R(0.5) ? 1 : 0;
    p->reach_x = p->offset * (p->scaleX - 1);
    p->reach_y = p->offset * (p->scaleY - 1);
    p->reach_z = p->offset * (p->scaleZ - 1);
    if (p->mode == (int)CHAOS_PYRAMID) {
        p->reach_x = p->reach_y = p->offset / 2;
        p->reach_z = p->offset * p->scaleY / 4;
        p->scaleX = p->scaleY = p->scaleZ = R(0.5);
        p->julia = 0;
    }
}

#ifdef TABULATING
static void chaosCubes_add_part(Table *table, int x, int y, int z, double color)
{
    table_add(table, x);
    table_add(table, y);
    table_add(table, z);
    table_add(table, r_fract(color));
}

/* Returns the number of parts. */
static int chaosCubes_add_figure(Table *table, const params_chaosCubes *p, double mode)
{
    if (p->mode == CHAOS_PYRAMID) {
        static const int corners[5][3] = {{1, 1, 0},
                                          {1, -1, 0},
                                          {-1, -1, 0},
                                          {-1, 1, 0},
                                          {0, 0, 1}};
        for (int i = 0; i < 5; i++)
            chaosCubes_add_part(table, corners[i][0], corners[i][1], corners[i][2],
                                i / 4.0 * p->colorSpeed);
        return 5;
    }
    /* Of 27 cubes, by how many of their coordinates are not zero. */
    enum { CENTRE = 1, FACES = 2, EDGES = 4, CORNERS = 8 };
    static const int kept[] = {EDGES | CORNERS,          CENTRE | FACES, FACES | EDGES | CORNERS,
                               CENTRE | EDGES | CORNERS, CORNERS,        EDGES};
    int kinds = kept[(int)r_clamp(mode, 0, 5)], count = 0;
    if (p->invert > 0.5)
        kinds = ~kinds;
    for (int i = 0; i < 27; i++) {
        int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        if (kinds >> (x * x + y * y + z * z) & 1) {
            chaosCubes_add_part(table, x, y, z, i / 26.0 * p->colorSpeed);
            count++;
        }
    }
    return count;
}

TABULATE(chaosCubes)
{
    bool is_hybrid = p->mode >= CHAOS_HYBRID;
    p->first_parts = chaosCubes_add_figure(table, p, is_hybrid ? p->mode7_A : p->mode);
    p->second_parts = chaosCubes_add_figure(table, p, is_hybrid ? p->mode7_B : p->mode);
}
#endif

/* Turns the point about z by an angle that grows with z, and then renames the axes, so that three
 * calls twist about each. */
KERNEL_FUNCTION vec3 chaosCubes_twisted(vec3 v, real rate)
{
    v = rate == 0 ? v : turned(v, rate * v.z);
    return xyz(v.y, v.z, v.x);
}

APPLY(chaosCubes)
{
    v = by_stored_map(p.turn, v);
    vec3 start = scaled(v, p.julia);
    real path = 0, part_color = 0;
    for (int32_t i = 0; i < (int32_t)p.depth; i++) {
        bool is_second = random_bit(w);
        real parts = is_second ? p.second_parts : p.first_parts;
        real part = (is_second ? p.first_parts : 0) + r_min(random_below(w, parts), parts - 1);
        int32_t first = CHAOS_ROW * (int32_t)part;
        const float *row = TABLE_OF(p, w) + first;
        vec3 shift = xyz(p.reach_x * (real)row[0], p.reach_y * (real)row[1],
                         p.reach_z * (real)row[2]);
        v = plus(stretched(v, xyz(p.scaleX, p.scaleY, p.scaleZ)), plus(shift, start));
        v = chaosCubes_twisted(xyz(v.y, v.z, v.x), p.twistX);
        v = chaosCubes_twisted(chaosCubes_twisted(v, p.twistY), p.twistZ);
        v = xyz(v.z, v.x, v.y);
        path += length_of(v);
        part_color = (real)row[3];
    }
    if (p.sphereInvert > R(0.5))
        v = sphere_inversion(v, p.sphereRadius, R(1e-6));

    if (p.colorMode > 0) {
        real measure = p.colorMode == 1   ? (v.x + v.y + v.z) / 3
                       : p.colorMode == 3 ? length_of(v)
                                          : path / p.depth;
        measure = p.colorMode >= 5 ? (angle_of(v) + r_atan2(v.z, v.x) + TAU) / (2 * TAU)
                                   : measure / p.offset;
        real color = p.colorMode == 2 ? part_color : r_fract(p.colorSpeed * measure);
        w->color = r_lerp(w->color, color, p.weight);
    }
    return scaled(v, p.weight);
}
