/* Draws an L-system: the grammar in `grammar`, in Fractint's dialect, or a preset. By Jesus Sosa.
 * Of JWildfire's presets, only the curves of the textbooks are here. */
#include "variations/shared/figure.h"

/* Cesaro's curve, in Anthony Hanmer's grammar. */
#define LSYSTEM_CESARO "Angle 45\nAxiom F\nF=F++++++++++F--------------------F++++++++++F\n"

VARIATION(lsystem_js,
          PARAM(iters, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(step, 0.1) PARAM(angle, 0)
          PARAM(presetId, -1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(show_lines, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("show_lines_param"))
          PARAM(line_thickness, 0.5)
          PARAM(show_points, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("show_points_param"))
          PARAM(point_thickness, 3, SPELT("point_thickness_param")) PARAM(color_mode, 0, WHOLE)
          TEXT(grammar, LSYSTEM_CESARO) TRAIT(COLORS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

#ifdef TABULATING
#include "variations/figures/host/lsystem.h"

TABULATE(lsystem_js)
{
    static const char *const PRESETS[10] = {
    [1] = "Angle 4\nAxiom X\nX=-YF+XFX+FY-\nY=+XF-YFY-FX+",        /* Hilbert's curve */
    [2] = "Angle 6\nAxiom F\nF=F+F--F+F",                          /* Koch's curve */
    [3] = "Angle 4\nAxiom F+F+F+F\nF=F+F-F-FFF+F+F-F",             /* Koch's island */
    [4] = "Angle 6\nAxiom F--F--F\nF=F-F++F-F",                    /* Koch's snowflake */
    [5] = "Angle 4\nAxiom F\nF=FF+F+F+FF+F+F-F",                   /* Peano's curve */
    [6] = "Angle 4\nAxiom F\nF=F+F-F-F-G+F+F+F-F\nG=GGG",          /* Sierpinski's carpet */
    [7] = "Angle 6\nAxiom FXF--FF--FF\nF=FF\nX=--FXF++FXF++FXF--", /* and his triangle */
    [9] = LSYSTEM_CESARO,
    };
    int preset = r_to_int(p->presetId);
    const char *grammar = preset == -1                ? texts[0]
                          : preset > 0 && preset < 10 ? PRESETS[preset]
                                                      : NULL;
    if (grammar)
        lsystem_draw(table, grammar, r_to_int(p->iters), p->step, p->angle);
    else
        table_fail(table, "preset %d is not built in: give its grammar, with presetId -1", preset);
}
#endif

APPLY(lsystem_js)
{
    FigureRow line = RANDOM_ROW(p, w, STROKE_WIDTH);
    vec3 point = figure_on_line_or_dot(w, line, p.show_lines, p.show_points, p.line_thickness,
                                       p.point_thickness);
    real color = row_number(line, STROKE_COLOR);
    w->color = p.color_mode > 0 ? color : w->color;
    return figure_result(w, point, p.weight);
}
