/* A soft frame inside a rectangle, drawn by the points that lie on it or beyond it. Other points
 * give zero, and the weight is ignored. Later variations see the point where it was put.
 * JWildfire keeps the other points, and changes nothing for later variations. By FractalDesire. */
VARIATION(crob, PARAM(top, -1) PARAM(bottom, 1) PARAM(left, -1) PARAM(right, 1)
                PARAM(blur, 1, WHOLE) PARAM(ratioblur, 0.5, IN_JWILDFIRE(0.05), SPELT("ratioBlur"))
                PARAM(directblur, 2, SPELT("directBlur"))
                DERIVED(half_width, half_height, thickness, upright_share) TRAIT(2D))

KERNEL_FUNCTION void crob_order(real *low, real *high)
{
    real a = *low, b = *high;
    *low = a == b ? -1 : r_min(a, b);
    *high = a == b ? 1 : r_max(a, b);
}

PREPARE(crob)
{
    crob_order(&p->top, &p->bottom);
    crob_order(&p->left, &p->right);
    p->directblur = r_max(p->directblur, 0);
    p->half_width = (r_abs(p->right) - p->left) / 2;
    p->half_height = (r_abs(p->bottom) - p->top) / 2;
    p->thickness = r_clamp(p->ratioblur, 0, 1) * r_min(p->half_width, p->half_height);
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->half_width = (p->right - p->left) / 2;
        p->half_height = (p->bottom - p->top) / 2;
        real share = p->blur == 0 ? 0 : r_min(p->ratioblur, 1);
        p->thickness = share * r_min(p->half_width, p->half_height);
    }
    p->upright_share = p->half_height / (p->half_width + p->half_height);
}

/* A point of half a side, mitred at the corner: x runs along it from there, and y inward. */
KERNEL_FUNCTION vec3 crob_on_side(Walker *w, real length, real thickness, real sharpness)
{
    vec3 point = xyz(0, 1, 0);
    for (int tries = 0; tries < 32 && point.x < point.y; tries++) {
        point.x = length * random01(w);
        point.y = thickness * r_powr(random01(w), sharpness);
    }
    return point;
}

KERNEL_FUNCTION vec3 crob_on_frame(params_crob p, Walker *w)
{
    /* Of the level sides, Fractorium draws only the bottom's right half. */
    bool upright = random01(w) < p.upright_share;
    vec3 point = crob_on_side(w, upright ? p.half_height : p.half_width, p.thickness, p.directblur);
    if (!upright && !FOLLOWS(p, JWILDFIRE))
        return planar(w, p.right - point.x, p.bottom - point.y);
    if (!upright)
        point = xyz(point.y, point.x, 0);
    real x = random_bit(w) ? p.left + point.y : p.right - point.y;
    return planar(w, x, random_bit(w) ? p.top + point.x : p.bottom - point.x);
}

APPLY(crob)
{
    bool within = v.x >= p.left + p.thickness && v.x <= p.right - p.thickness &&
                  v.y >= p.top + p.thickness && v.y <= p.bottom - p.thickness;
    if (within)
        return FOLLOWS(p, JWILDFIRE) ? v : planar(w, 0, 0);
    vec3 moved = p.blur == 0 ? planar(w, 0, 0) : crob_on_frame(p, w);
    if (w->stage == STAGE_MAIN && !FOLLOWS(p, JWILDFIRE))
        w->input = xyz(moved.x, moved.y, v.z);
    return moved;
}
