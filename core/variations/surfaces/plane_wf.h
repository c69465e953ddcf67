/* A square in the plane of two axes, coloured by place. Its image files are not read. */
#include "variations/shared/axes.h"

VARIATION(plane_wf,
          PARAM(position, 3) PARAM(size, 10) PARAM(axis, 2, WHOLE) PARAM(direct_color, 1, WHOLE)
          PARAM(color_mode, 3, WHOLE) PARAM(blend_colormap, 1, WHOLE) PARAM(displ_amount, 0.1)
          PARAM(blend_displ_map, 1, WHOLE) PARAM(calc_color_idx, 0, WHOLE)
          PARAM(receive_only_shadows, 0, WHOLE) TEXT(colormap_filename, "")
          TEXT(displ_map_filename, "") DERIVED(is_black, of_old, of_u, of_v, of_uv)
          TABLE TRAIT(COLORS) TRAIT(PAINTS) TRAIT(OF_JWILDFIRE))

enum { PLANE_UNCOLORED = -1, PLANE_BY_IMAGE, PLANE_BY_U, PLANE_BY_V, PLANE_BY_UV };

PREPARE(plane_wf)
{
    int mode = p->direct_color > 0 ? (int)r_clamp(p->color_mode, PLANE_BY_IMAGE, PLANE_BY_UV)
                                   : PLANE_UNCOLORED;
    /* That is how it looks without an image. */
    p->is_black = (real)(mode == PLANE_BY_IMAGE);
    p->of_old = (real)(mode <= PLANE_BY_IMAGE);
    p->of_u = (real)(mode == PLANE_BY_U);
    p->of_v = (real)(mode == PLANE_BY_V);
    p->of_uv = (real)(mode == PLANE_BY_UV);
}

#ifdef TABULATING
TABULATE(plane_wf)
{
    if (p->is_black != 0 && (*texts[0] || p->calc_color_idx > 0))
        table_fail(table, "it takes its colours from an image file");
    if (*texts[1] && p->displ_amount != 0)
        table_fail(table, "it takes its relief from an image file");
}
#endif

APPLY(plane_wf)
{
    real across = random01(w);
    real along = random01(w);
    w->color = p.of_old * w->color + p.of_u * across + (p.of_v + p.of_uv * across) * along;
    if (p.is_black != 0)
        paint(w, xyz(0, 0, 0));
    vec3 point = xyz(p.size * (across - R(0.5)), p.size * (along - R(0.5)), p.position);
    return scaled(laid_on_axes(point, p.axis), p.weight);
}
