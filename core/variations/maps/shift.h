/* Moves the plane by (x, -y), turned clockwise by `angle` degrees. By tatasz. */
VARIATION(shift, PARAM(x, 0) PARAM(y, 0) PARAM(angle, 0) DERIVED(by_x, by_y))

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
