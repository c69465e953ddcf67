/* Moves the plane by (x, -y), turned clockwise by `angle` degrees. By tatasz. */
VARIATION(shift, PARAM(x, 0, IN_JWILDFIRE(0.1), SPELT("shift_x"))
                 PARAM(y, 0, IN_JWILDFIRE(0.06), SPELT("shift_y"))
                 PARAM(angle, 0, IN_JWILDFIRE(12.25)) DERIVED(by_x, by_y) TRAIT(2D))

PREPARE(shift)
{
    vec3 offset = turned(xyz(p->x, -p->y, 0), -p->angle * (PI / 180));
    p->by_x = offset.x;
    p->by_y = offset.y;
}

APPLY(shift)
{
    return planar(w, p.weight * (v.x + p.by_x), p.weight * (v.y + p.by_y));
}
