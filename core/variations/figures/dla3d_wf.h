/* Draws a coral of `max_iter` particles, which wandered in space until they stuck: balls, joined
 * by tubes that taper toward the tips. The parameters that begin with node_ and junct_ are for
 * meshes from files, which are refused. */
#include "variations/shared/axes.h"
#include "variations/shared/figure.h"

VARIATION(dla3d_wf,
          PARAM(max_iter, 320, WHOLE) PARAM(seed, 6816, WHOLE) PARAM(inner_blur_radius, 0.5)
          PARAM(outer_blur_radius, 0.01) PARAM(junction_scale, 1.4) PARAM(dc_color, 1, WHOLE)
          PARAM(glue_radius, 1) PARAM(force_x, 0) PARAM(force_y, 0) PARAM(force_z, 0)
          PARAM(display_nodes, 1, WHOLE) PARAM(display_junctions, 1, WHOLE)
          PARAM(single_thread, 0, WHOLE) PARAM(node_sdiv_level, 0, WHOLE)
          PARAM(node_sdiv_smooth_passes, 12, WHOLE) PARAM(node_sdiv_smooth_lambda, 0.42)
          PARAM(node_sdiv_smooth_mu, -0.45) PARAM(node_blend_colormap, 1, WHOLE)
          PARAM(node_mesh_scale, 1) PARAM(junct_sdiv_level, 0, WHOLE)
          PARAM(junct_sdiv_smooth_passes, 12, WHOLE) PARAM(junct_sdiv_smooth_lambda, 0.42)
          PARAM(junct_sdiv_smooth_mu, -0.45) PARAM(junct_blend_colormap, 1, WHOLE)
          PARAM(junct_mesh_scale, 1) TEXT(node_obj_filename, "") TEXT(node_colormap_filename, "")
          TEXT(junct_obj_filename, "") TEXT(junct_colormap_filename, "")
          DERIVED(ball_share, shows_root, shows_rest) TABLE TRAIT(COLORS) TRAIT(HIDES)
          TRAIT(OF_JWILDFIRE))

PREPARE(dla3d_wf)
{
    bool solid = p->outer_blur_radius > R(1e-8);
    bool balls = solid && p->display_nodes > 0, tubes = !solid || p->display_junctions > 0;
    p->ball_share = !balls ? 0 : tubes ? R(0.333) : 1;
    p->shows_root = balls;
    p->shows_rest = (real)(balls || tubes);
    if (!solid)
        p->inner_blur_radius = p->outer_blur_radius = 0;
}

enum { DLA3D_NODE = 0, DLA3D_PARENT = 3, DLA3D_DEPTH = 6, DLA3D_PARENT_DEPTH, DLA3D_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/crystals.h"

TABULATE(dla3d_wf)
{
    if (*texts[0] || *texts[2])
        table_fail(table, "it names a mesh file, and a flame may not read files");
    else
        crystal_aggregate_in_space(table,
                                   (SolidAggregate){r_max(p->max_iter, 0), p->seed,
                                                    r_max(p->glue_radius, 0.1),
                                                    xyz(p->force_x, p->force_y, p->force_z)});
}
#endif

APPLY(dla3d_wf)
{
    FigureRow row = RANDOM_ROW(p, w, DLA3D_WIDTH);
    vec3 node = row_xyz(row, DLA3D_NODE), axis = minus(row_xyz(row, DLA3D_PARENT), node);
    real depth = row_number(row, DLA3D_DEPTH), parent_depth = row_number(row, DLA3D_PARENT_DEPTH);
    bool on_ball = random01(w) < (row.start == 0 ? 1 : p.ball_share);
    real along = random01(w);
    along = on_ball ? 0 : along;
    real color = r_lerp(depth, parent_depth, along);
    /* Without tubes, a ball has its parent's size. */
    real radius = r_lerp(p.inner_blur_radius, p.outer_blur_radius,
                         p.ball_share == 1 ? parent_depth : color);

    real longitude = TAU * random01(w);
    vec3 ball = from_tilt(p.junction_scale, longitude, TAU * random01(w));
    vec3 tube = with_length(cross_product(axis, random_in_cube(w)), 1);
    vec3 offset = figure_between(tube, ball, on_ball ? 1 : 0);
    real shown = row.start == 0 ? p.shows_root : p.shows_rest;
    hide(w, shown == 0);
    w->color = shown * p.dc_color > 0 ? color : w->color;
    return scaled(plus(plus(node, scaled(axis, along)), scaled(offset, radius)), shown * p.weight);
}
