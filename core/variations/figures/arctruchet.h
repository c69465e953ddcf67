/* Draws Truchet tiles of two quarter circles each, turned at random. By Jesus Sosa. */
#include "kernel/java_random.h"
#include "variations/shared/figure.h"

VARIATION(arctruchet, PARAM(seed, 10000, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(thickness, 0.025)
                      PARAM(TilesPerRow, 10, WHOLE, TRUNCATED_BY_JWILDFIRE)
                      PARAM(TilesPerColumn, 10, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(outer, inner)
                      TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(arctruchet)
{
    p->TilesPerRow = r_clamp(p->TilesPerRow, 1, 100);
    p->TilesPerColumn = r_clamp(p->TilesPerColumn, 1, 100);
    p->outer = R(0.25) + r_clamp(p->thickness, 0, 1);
    p->inner = R(0.0625) / p->outer;
}

enum { ARCTRUCHET_CORNER = 0, ARCTRUCHET_START = 2, ARCTRUCHET_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

TABULATE(arctruchet)
{
    JavaRandom random = java_random((int32_t)r_clamp(p->seed, 0, 100000));
    java_unit(&random);
    for (int i = 0; i < (int)p->TilesPerRow; i++)
        for (int j = 0; j < (int)p->TilesPerColumn; j++) {
            vec3 middle = xyz((2 * i + 1 - p->TilesPerRow) / 4, (2 * j + 1 - p->TilesPerColumn) / 4,
                              0);
            double quarters = r_floor(4 * java_unit(&random));
            for (int arc = 0; arc < 2; arc++) {
                double start = PI * (arc - quarters / 2);
                vec3 corner = minus(middle, turned(xyz(0.25, 0.25, 0), start));
                SKETCH_ROW(table, corner.x, corner.y, start);
            }
        }
}
#endif

APPLY(arctruchet)
{
    FigureRow arc = RANDOM_ROW(p, w, ARCTRUCHET_WIDTH);
    real radius = r_lerp(p.outer, p.inner, random01(w));
    vec3 offset = polar(radius, row_number(arc, ARCTRUCHET_START) + PI / 2 * random01(w), 0);
    return figure_result(w, plus(row_xy(arc, ARCTRUCHET_CORNER), offset), p.weight);
}
