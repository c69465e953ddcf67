/* Pushes the point out of some random bubbles, blurs it where that leaves it within one, and may
 * invert it in the nearest. color_data colours it by that bubble's size (1), by how many bubbles
 * hold it (2), or by the nearest one's number (3). */
#include "kernel/java_random.h"
#include "variations/shared/figure.h"
#include "variations/shared/space.h"

VARIATION(natural_foam, PARAM(density, 50, WHOLE, TRUNCATED_BY_JWILDFIRE)
                        PARAM(iterations, 3, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(1000))
                        PARAM(scale, 0.8) PARAM(spread, 1) PARAM(minRadius, 0.1)
                        PARAM(maxRadius, 0.9) PARAM(seed, 123, WHOLE, TRUNCATED_BY_JWILDFIRE)
                        PARAM(shapeAmount, 0) PARAM(blur_radius, 0.1)
                        PARAM(blur_quality, 1, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(1000))
                        PARAM(color_data, 0, WHOLE) PARAM(zoom, 1) TABLE TRAIT(READS_Z)
                        TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(natural_foam)
{
    p->iterations = r_max(p->iterations, 0);
    p->blur_quality = p->blur_radius > 0 ? r_max(p->blur_quality, 0) : 0;
}

enum { FOAM_MIDDLE = 0, FOAM_RADIUS = 3, FOAM_COLOR, FOAM_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/sketch.h"

enum { FOAM_MOST_WORK = 1 << 18 }; /* bubbles times passes over them, for one point */

TABULATE(natural_foam)
{
    int most = (int)(FOAM_MOST_WORK / (p->iterations + p->blur_quality + 2));
    if (!sketch_within(table, "density at these iterations and blur_quality", p->density, 0, most))
        return;
    JavaRandom random = java_random(r_to_int(p->seed));
    for (int i = 0; i < p->density; i++) {
        for (int axis = 0; axis < 3; axis++)
            table_add(table, p->spread * (2 * java_unit(&random) - 1));
        double share = java_unit(&random);
        double by_size = p->maxRadius - p->minRadius > 1e-6 ? share : 0.5;
        double by_number = p->density > 1 ? i / (p->density - 1) : 0.5;
        SKETCH_ROW(table, r_lerp(p->minRadius, p->maxRadius, share),
                   p->color_data == 1 ? by_size : by_number);
    }
}
#endif

typedef struct {
    int32_t nearest;
    real holders;
} FoamSurvey;

KERNEL_FUNCTION FoamSurvey natural_foam_survey(const float *bubbles, int32_t count, vec3 v)
{
    FoamSurvey survey = {0, 0};
    real least = R(1e38);
    for (int32_t i = 0; i < count; i++) {
        FigureRow bubble = figure_row(bubbles, i, FOAM_WIDTH);
        vec3 offset = minus(v, row_xyz(bubble, FOAM_MIDDLE));
        real norm = dot(offset, offset);
        survey.holders += norm < r_square(row_number(bubble, FOAM_RADIUS)) ? 1 : R(0);
        survey.nearest = norm < least ? i : survey.nearest;
        least = r_min(norm, least);
    }
    return survey;
}

KERNEL_FUNCTION vec3 natural_foam_pushed(FigureRow bubble, vec3 v, real strength)
{
    vec3 offset = minus(v, row_xyz(bubble, FOAM_MIDDLE));
    real norm = dot(offset, offset), radius = row_number(bubble, FOAM_RADIUS);
    if (norm < radius * radius && norm > R(1e-12))
        return plus(v, scaled(offset, strength * (radius / r_sqrt(norm) - 1)));
    return v;
}

KERNEL_FUNCTION vec3 natural_foam_inverted(FigureRow bubble, vec3 v)
{
    vec3 middle = row_xyz(bubble, FOAM_MIDDLE), offset = minus(v, middle);
    real factor = r_square(row_number(bubble, FOAM_RADIUS)) / (dot(offset, offset) + R(1e-9));
    return plus(middle, scaled(offset, factor));
}

APPLY(natural_foam)
{
    const float *bubbles = TABLE_OF(p, w);
    int32_t count = (int32_t)p.table_size / FOAM_WIDTH;
    for (int32_t pass = 0; pass < r_to_int(p.iterations); pass++)
        for (int32_t i = 0; i < count; i++)
            v = natural_foam_pushed(figure_row(bubbles, i, FOAM_WIDTH), v, p.scale);
    for (int32_t step = 0; step < r_to_int(p.blur_quality); step++) {
        vec3 moved = plus(v, scaled(random_in_cube(w), 2 * p.blur_radius / p.blur_quality));
        if (natural_foam_survey(bubbles, count, moved).holders > 0)
            v = moved;
    }
    if (p.shapeAmount > 0 && count > 0) {
        int32_t nearest = natural_foam_survey(bubbles, count, v).nearest;
        v = figure_between(v, natural_foam_inverted(figure_row(bubbles, nearest, FOAM_WIDTH), v),
                           p.shapeAmount);
    }
    if (p.color_data > 0) {
        FoamSurvey survey = natural_foam_survey(bubbles, count, v);
        FigureRow nearest = figure_row(bubbles, survey.nearest, FOAM_WIDTH);
        w->color = count == 0          ? R(0.5)
                   : p.color_data == 2 ? survey.holders / (real)count
                                       : row_number(nearest, FOAM_COLOR);
    }
    return scaled(v, p.weight * p.zoom);
}
