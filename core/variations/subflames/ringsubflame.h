/* Another flame, cropped to a ring. Its points in the hole go to two thin circles, or repeat the
 * last one outside it. The weight counts twice, before the outer crop and after. */
#include "variations/shared/glynn.h"
#include "variations/shared/stages.h"
#include "variations/shared/subflame.h"

VARIATION(ringsubflame, PARAM(hide_inner, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(innerradius, 0.5)
                        PARAM(outerradius, 1) PARAM(thickness, 0) PARAM(contrast, 0) PARAM(pow, 1)
                        PARAM(scatter_area, 0) PARAM(hide_outer, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                        SUBFLAME_ITEMS(SUBFLAME_NO_COLOR)
                        DERIVED(hole, image, hole_share, repeated, cropped) MEMORY(3))

enum { RINGSUBFLAME_X, RINGSUBFLAME_Y, RINGSUBFLAME_HAS_POINT };

PREPARE(ringsubflame)
{
    SUBFLAME_PREPARE(p);
    p->contrast = r_clamp(p->contrast, 0, 1);
    p->pow = r_abs(p->pow);
    p->scatter_area = r_clamp(p->scatter_area, -1, 1);
    p->hole = p->innerradius + r_clamp(p->thickness, 0, 1);
    p->image = r_square(p->innerradius) / r_nonzero(p->hole);
    p->hole_share = p->hole / r_nonzero(p->hole + p->image);
    p->repeated = p->hide_inner >= 1 ? p->hole : 0;
    p->cropped = p->hide_outer >= 1 ? p->outerradius : R(3e38);
}

#ifdef TABULATING
TABULATE(ringsubflame)
{
    SUBFLAME_TABULATE(p, texts, table);
}
#endif

APPLY(ringsubflame)
{
    Subflame flame = SUBFLAME_OF(p, w);
    InnerPoint inner = subflame_draw(flame, w);
    real distance = radius_of(inner.v);
    real radius = random01(w) < p.hole_share ? p.hole : p.image;
    vec3 circle = polar(radius, TAU * random01(w), 0);
    vec3 moved = glynn_scatter(w, inner.v, p.innerradius, p.contrast, p.pow);
    vec3 fresh = plus(w->sum, glynn_result(w, distance < p.hole, circle, moved, p.weight));

    bool repeats = distance < p.repeated;
    real last_x = recall(w, RINGSUBFLAME_X), last_y = recall(w, RINGSUBFLAME_Y);
    real has_point = r_max(recall(w, RINGSUBFLAME_HAS_POINT), repeats ? R(0.0) : R(1.0));
    vec3 sum = xyz(repeats ? last_x : fresh.x, repeats ? last_y : fresh.y, 0);
    remember(w, RINGSUBFLAME_X, sum.x);
    remember(w, RINGSUBFLAME_Y, sum.y);
    remember(w, RINGSUBFLAME_HAS_POINT, has_point);

    real reach = radius_of(sum), rim = p.outerradius + R(0.5) * p.scatter_area * random01(w);
    bool is_cropped = reach > p.cropped;
    real kept = reach > p.outerradius ? rim / r_nonzero(reach) : 1;
    real factor = is_cropped ? 0 : p.weight * kept;
    subflame_dye(w, inner, !is_cropped);
    w->marks |= (is_cropped ? 0 : has_point) == 0 ? MARK_HIDDEN : 0;
    discard_planar_sum(w, true);
    return planar(w, factor * sum.x, factor * sum.y);
}
