/* Keeps the inside of a rounded polygon, or with |power| < 2 a wedge of |power| half turns. A
 * negative power or radius keeps the rest instead. It is meant for the post stage. By zy0rg.
 *
 * By `cropmode` a cropped point is turned (-1), dropped (0), moved to the edge (1), or replaced by
 * the last point that was kept (2). From `static` 2 on, the variations' sum is cropped; below that,
 * their input is, and the result may be added to the sum. */
#include "variations/shared/scatter.h"
#include "variations/shared/smart_polygon.h"

VARIATION(smartcrop, PARAM(power, 4) PARAM(radius, 1) PARAM(roundstr, 0) PARAM(roundwidth, 1)
                     PARAM(distortion, 1) PARAM(edge, 0) PARAM(scatter, 0) PARAM(offset, 0)
                     PARAM(rotation, 0, NOT_IN_JWILDFIRE)
                     PARAM(cropmode, 1, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(0, 2))
                     PARAM(fixity, 1, NAMED("smartcrop_static"), IN_JWILDFIRE(2), SPELT("static"),
                           ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(-1, 2))
                     DERIVED(sides, side_angle, rounding, outward, kept_base, cropped_base)
                     TRAIT(COLORS) MEMORY(4) IN_FILES(ALIASES("scrop"), PARAM_PREFIXES("scrop_")))

PREPARE(smartcrop)
{
    p->cropmode = r_clamp(p->cropmode, -1, 2);
    p->fixity = r_clamp(p->fixity, -1, 3);
    p->sides = r_abs(r_nonzero(p->power));
    p->side_angle = TAU / p->sides;
    p->rounding = corner_rounding(p->roundstr, p->sides);
    p->outward = (p->power > 0) == (p->radius > 0) ? R(1) : R(-1);
    p->kept_base = p->fixity > 0 ? R(0) : R(1);
    p->cropped_base = p->fixity > 1 || p->fixity == -1 ? 0 : 1;
}

/* How far a point lies outside the shape, and where it would go if it were cropped. */
typedef struct {
    real excess, radius, angle;
} SmartcropCut;

KERNEL_FUNCTION SmartcropCut smartcrop_wedge(const params_smartcrop *p, vec3 v, real blur,
                                             real spread, Walker *w)
{
    real half_turns = 2 * r_fmod(angle_of(v) * (1 / TAU) + 1 + blur, 1);
    real margin = spread + blur;
    SmartcropCut cut = {half_turns - p->sides, radius_of(v),
                        PI * (random_bit(w) ? p->sides + margin : -margin)};
    return cut;
}

KERNEL_FUNCTION SmartcropCut smartcrop_polygon(const params_smartcrop *p, vec3 v, real blur,
                                               real spread)
{
    real radius = radius_of(v), angle = angle_of(v);
    real shape = rounded_side_distance(place_on_side(angle, p->sides), p->side_angle, p->rounding,
                                       p->roundwidth, p->distortion);
    real edge = shape * (r_abs(p->radius) + blur);
    SmartcropCut cut = {radius - edge, p->cropmode == -1 ? radius : edge + shape * spread,
                        angle + p->rotation * p->side_angle};
    if (FOLLOWS(*p, JWILDFIRE) && p->cropmode == 0)
        cut.radius = shape * spread;
    return cut;
}

/* The value of the last point that was kept, which may be this one. */
KERNEL_FUNCTION real smartcrop_last_kept(Walker *w, uint32_t cell, real value, bool cropped)
{
    real earlier = recall(w, cell);
    real latest = cropped ? earlier : value;
    remember(w, cell, latest);
    return latest;
}

APPLY(smartcrop)
{
    vec3 tested = p.fixity > 1 ? v : w->input;
    real blur = p.edge * random_centred(w);
    real spread = p.offset + p.scatter * random01(w);
    bool wedge = p.sides < 2;
    SmartcropCut cut = wedge ? smartcrop_wedge(&p, tested, blur, spread, w)
                             : smartcrop_polygon(&p, tested, blur, spread);
    bool cropped = p.outward * cut.excess > 0;

    /* JWildfire leaves the inside of a wedge alone, and does not remember it. */
    if (FOLLOWS(p, JWILDFIRE) && wedge && !cropped)
        return v;
    vec3 point = p.fixity == 3 ? w->input : tested;
    if (p.cropmode == 2) {
        point.x = smartcrop_last_kept(w, 0, point.x, cropped);
        point.y = smartcrop_last_kept(w, 1, point.y, cropped);
        point.z = smartcrop_last_kept(w, 2, point.z, cropped);
        w->color = smartcrop_last_kept(w, 3, w->color, cropped);
    } else if (cropped) {
        bool dropped = p.cropmode == 0 && !wedge && !FOLLOWS(p, JWILDFIRE);
        point = dropped ? xyz(0, 0, 0) : polar(cut.radius, cut.angle, tested.z);
    }
    return plus(scaled(v, cropped ? p.cropped_base : p.kept_base), scaled(point, p.weight));
}
