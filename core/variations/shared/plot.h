/* What the plots of a formula share: ranges, colours, and the pictures that they cannot load. */
#pragma once

#include "variations/shared/formula_text.h"

/* clang-format off */
#define PLOT_ITEMS \
    PARAM(preset_id, -1, WHOLE) PARAM(direct_color, 1, WHOLE) PARAM(blend_colormap, 1, WHOLE) \
    FORMULA_PARAMS TABLE TRAIT(COLORS) TRAIT(OF_JWILDFIRE)

/* These follow a plot's formulas. */
#define PLOT_PICTURE_ITEMS \
    PARAM(displ_amount, 0.1) PARAM(blend_displ_map, 1, WHOLE) \
    TEXT(colormap_filename, "") TEXT(displ_map_filename, "")
/* clang-format on */

/* A range's ends may come in either order. */
KERNEL_FUNCTION real plot_value(real share, real end, real other_end)
{
    return r_min(end, other_end) + share * r_abs(other_end - end);
}

KERNEL_FUNCTION real plot_share(real value, real end, real other_end)
{
    return (value - r_min(end, other_end)) / r_abs(other_end - end);
}

KERNEL_FUNCTION void plot_color(Walker *w, real direct_color, real color)
{
    w->color = direct_color > 0 ? r_clamp(color, 0, 1) : w->color;
}

#ifdef TABULATING
static inline void refuse_plot_picture(Table *table, const char *name, const char *path,
                                       bool is_used)
{
    if (*path && is_used)
        table_fail(table, "its %s names a picture, and a flame cannot load files", name);
}

/* In TABULATE, with the two texts of PLOT_PICTURE_ITEMS. The colour map is mode 0. */
#define REFUSE_PLOT_PICTURES(table, p, paths)                            \
    (refuse_plot_picture(table, "colormap_filename", (paths)[0],         \
                         (p)->direct_color > 0 && (p)->color_mode == 0), \
     refuse_plot_picture(table, "displ_map_filename", (paths)[1], (p)->displ_amount != 0))

static inline void add_plot_formula(Table *table, const char *name, const char *text, double preset,
                                    ExpressionScope scope, double runs)
{
    Expression expression;
    if (read_formula(table, &expression, name, text, preset, scope))
        add_instructions(table, &expression, runs);
}

/* All of TABULATE for a graph, whose one formula has inputs of these names. Without a formula a
 * graph does nothing. */
#define TABULATE_GRAPH(table, p, texts, ...)                           \
    do {                                                               \
        add_plot_formula(table, "formula", (texts)[0], (p)->preset_id, \
                         FORMULA_SCOPE(p, __VA_ARGS__), 1);            \
        REFUSE_PLOT_PICTURES(table, p, (texts) + 1);                   \
        if (!*(texts)[0])                                              \
            (p)->weight = (p)->direct_color = 0;                       \
    } while (0)
#endif
