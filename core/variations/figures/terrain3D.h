/* Draws a fractal landscape of triangles, coloured by height. The last four parameters have no
 * effect. By Jesus Sosa. */
#include "variations/shared/figure.h"
#include "variations/shared/space.h"
#include "variations/shared/stages.h"

VARIATION(terrain3D,
          PARAM(roughness, 0.5) PARAM(z_exaggeration, 0.7)
          PARAM(levels, 5, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("Size (N PowersOf 2)"))
          PARAM(seed, 436, WHOLE) PARAM(dc, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(scale_x, 1)
          PARAM(scale_y, 1) PARAM(scale_z, 1) PARAM(offset_x, 0) PARAM(offset_y, 0)
          PARAM(offset_z, 0) PARAM(subdiv_level, 0, WHOLE) PARAM(subdiv_smooth_passes, 12, WHOLE)
          PARAM(subdiv_smooth_lambda, 0.42) PARAM(subdiv_smooth_mu, -0.45)
          PARAM(blend_colormap, 1, WHOLE) PARAM(displ_amount, 0.1) PARAM(blend_displ_map, 1, WHOLE)
          PARAM(receive_only_shadows, 0, WHOLE) DERIVED(halvings) TABLE TRAIT(COLORS)
          TRAIT(OF_JWILDFIRE))

PREPARE(terrain3D)
{
    p->levels = r_max(p->levels, 1);
    p->subdiv_level = r_clamp(p->subdiv_level, 0, 2);
    p->subdiv_smooth_passes = r_clamp(p->subdiv_smooth_passes, 0, 24);
    p->halvings = p->levels + p->subdiv_level;
}

#ifdef TABULATING
#include "variations/figures/host/terrain.h"

TABULATE(terrain3D)
{
    if (sketch_within(table, "Size", p->levels, 1, 8))
        terrain_raise(table, (Terrain){p->levels, p->roughness, p->z_exaggeration, p->seed,
                                       p->subdiv_level, p->subdiv_smooth_passes,
                                       p->subdiv_smooth_lambda, p->subdiv_smooth_mu});
}
#endif

APPLY(terrain3D)
{
    const float *corners = TABLE_OF(p, w);
    int32_t halvings = (int32_t)p.halvings, cells = 1 << halvings;
    int32_t face = figure_pick(w, 2 * cells * cells), is_far = face & 1;
    int32_t near = (face >> 1) + (face >> 1 >> halvings), beyond = near + cells + 1;
    vec3 point = figure_in_triangle(w, row_xyz(figure_row(corners, is_far ? beyond : near, 3), 0),
                                    row_xyz(figure_row(corners, beyond + is_far, 3), 0),
                                    row_xyz(figure_row(corners, near + 1, 3), 0));
    point = stretched(point, xyz(p.scale_x, p.scale_y, p.scale_z));
    point = scaled(plus(point, xyz(p.offset_x, p.offset_y, p.offset_z)), p.weight);
    real height = point.y + point_so_far(w, xyz(0, 0, 0)).y;
    w->color = p.dc >= 1 ? height - r_trunc(height) : w->color;
    return point;
}
