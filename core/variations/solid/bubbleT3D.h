/* Wraps the plane round a ball, with stripes from pole to pole and holes at the poles. Points in
 * the gaps go to the origin, or with `modusblur` onto the rest of the ball. By FractalDesire. */
VARIATION(bubbleT3D,
          PARAM(number_of_stripes, 0, WHOLE, CLAMPED_BY_JWILDFIRE(0, INFINITY))
          PARAM(ratio_of_stripes, 1) PARAM(angle_of_hole, 0)
          PARAM(exponentz, 1, SPELT("exponent_z")) PARAM(symmetryz, 0, WHOLE, SPELT("symmetry_z"))
          PARAM(modusblur, 0, WHOLE, SPELT("modus_blur"))
          DERIVED(period, stripe, turn, turn_rate, south_rim, north_rim, south[2], north[2])
          IN_FILES(PARAM_PREFIXES("_")))

/* A point in a gap is turned by turn + turn_rate * its angle within the period. */
KERNEL_FUNCTION void bubbleT3D_prepare_stripes(params_bubbleT3D *p)
{
    real ratio = r_clamp(p->ratio_of_stripes, R(0.01), R(1.99));
    bool inverse = p->number_of_stripes < 0;
    bool rigid = inverse ? p->number_of_stripes == -1 : ratio == 1;
    real squeeze = inverse ? (2 - ratio) / ratio : ratio / (2 - ratio);
    p->period = TAU / r_max(r_abs(p->number_of_stripes), 1);
    p->stripe = ratio * p->period / 2;
    p->turn = rigid ? p->period / 2 : squeeze * p->stripe;
    p->turn_rate = rigid ? 0 : 1 - squeeze;
}

/* Angles are from the south pole. A point in a hole moves to latitude [0] + [1] * its angle. */
KERNEL_FUNCTION void bubbleT3D_prepare_holes(params_bubbleT3D *p)
{
    bool both = p->symmetryz > 0, southern = p->angle_of_hole < 0;
    real hole = r_abs(r_clamp(p->angle_of_hole, -360, both ? R(179.9) : 360)) * PI / 360;
    real rate = both ? PI / r_nonzero(hole) - 2 : 1 / r_nonzero(hole * (PI - hole) - PI / 2);
    p->south_rim = both || southern ? hole : -1;
    p->north_rim = both || !southern ? PI - hole : TAU;
    p->south[0] = both ? PI / 2 - hole : PI;
    p->north[0] = PI * rate + (both ? hole - PI / 2 : 0);
    p->south[1] = p->north[1] = -rate;
    /* Only JWildfire spreads a single hole's points over all the rest. */
    if (FOLLOWS(*p, JWILDFIRE) && !both) {
        p->south[0] = PI / 2;
        p->south[1] = -hole / (PI - hole);
        p->north[1] = 1 - PI / r_nonzero(hole);
        p->north[0] = -PI * p->north[1] - PI / 2;
    }
}

PREPARE(bubbleT3D)
{
    bubbleT3D_prepare_stripes(p);
    bubbleT3D_prepare_holes(p);
}

KERNEL_FUNCTION vec3 bubbleT3D_striped(const params_bubbleT3D *p, vec3 v)
{
    real angle = r_fmod(TAU * r_fract(bearing_of(v) * (1 / TAU)), p->period);
    bool in_gap = p->number_of_stripes * (angle - p->stripe) > 0;
    vec3 moved = scaled(turned(v, p->turn + p->turn_rate * angle), p->modusblur > 0 ? 1 : 0);
    return in_gap ? moved : v;
}

KERNEL_FUNCTION vec3 bubbleT3D_holed(const params_bubbleT3D *p, vec3 v)
{
    real from_north = p->exponentz <= 2 ? r_acos(v.z / dot(v, v))
                                        : r_atan2(r_square(norm2(v)), v.z);
    real angle = PI - from_north;
    bool north = angle > p->north_rim;
    real latitude = north ? p->north[0] + p->north[1] * angle : p->south[0] + p->south[1] * angle;
    real across = r_cos(latitude) / r_nonzero(radius_of(v));
    bool refills = (p->modusblur > 0) & (p->exponentz == 1);
    vec3 moved = refills ? xyz(across * v.x, across * v.y, r_sin(latitude)) : xyz(0, 0, 0);
    return (north | (angle < p->south_rim)) ? moved : v;
}

APPLY(bubbleT3D)
{
    real shrink = 1 / (R(0.25) * norm2(v) + 1);
    vec3 flat = scaled(bubbleT3D_striped(&p, v), shrink);
    vec3 point = bubbleT3D_holed(&p, xyz(flat.x, flat.y, 2 * r_powr(shrink, p.exponentz) - 1));
    return scaled(point, ((flat.x == 0) & (flat.y == 0)) ? 0 : p.weight);
}
