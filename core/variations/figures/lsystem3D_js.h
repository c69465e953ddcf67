/* Draws the tubes, blocks and polygons of an L-system in Lparser's dialect, plain (color_mode 0),
 * coloured from the palette (1) or painted (2). JWildfire saves a preset's grammar in the flame, so
 * only the first is built in. The parameters after color_mode have no effect. By Jesus Sosa. */
#include "variations/shared/figure.h"
#include "variations/shared/space.h"

VARIATION(lsystem3D_js,
          PARAM(presetId, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(scale_x, 1) PARAM(scale_y, 1)
          PARAM(scale_z, 1) PARAM(offset_x, 0) PARAM(offset_y, 0) PARAM(offset_z, 0)
          PARAM(color_mode, 0, WHOLE) PARAM(subdiv_level, 0, WHOLE)
          PARAM(subdiv_smooth_passes, 12, WHOLE) PARAM(subdiv_smooth_lambda, 0.42)
          PARAM(subdiv_smooth_mu, -0.45) PARAM(blend_colormap, 1, WHOLE) PARAM(displ_amount, 0.1)
          PARAM(blend_displ_map, 1, WHOLE) PARAM(receive_only_shadows, 0, WHOLE) TEXT(grammar, "")
          TABLE TRAIT(COLORS) TRAIT(PAINTS) TRAIT(OF_JWILDFIRE))

enum { LSYSTEM3D_COLOR = 9, LSYSTEM3D_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/lsystem.h"

TABULATE(lsystem3D_js)
{
    static const char HILBERT[] = "recursion 2\nangle 90\nthickness 40\nmin_thickness 1\nshape 0\n"
                                  "axiom X\nrule X=^<XF^<XFX-F^>>XFX&F+>>XFX-F>X->";
    if (*texts[0] || p->presetId == 1)
        lsystem_build(table, *texts[0] ? texts[0] : HILBERT, p->color_mode >= 2);
    else
        table_fail(table, "it has no grammar, and only preset 1 is built in");
}
#endif

APPLY(lsystem3D_js)
{
    FigureRow face = RANDOM_ROW(p, w, LSYSTEM3D_WIDTH);
    vec3 point = figure_in_triangle(w, row_xyz(face, 0), row_xyz(face, 3), row_xyz(face, 6));
    real color = row_number(face, LSYSTEM3D_COLOR);
    w->color = p.color_mode == 1 ? color : w->color;
    if (p.color_mode >= 2)
        paint(w, figure_paint(color));
    point = stretched(point, xyz(p.scale_x, p.scale_y, p.scale_z));
    return scaled(plus(point, xyz(p.offset_x, p.offset_y, p.offset_z)), p.weight);
}
