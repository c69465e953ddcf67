/* Smears each point away from the centre (x, -y). Apophysis smears away from (0, y), and then moves
 * by -2 y. */
VARIATION(blur_zoom, PARAM(length, 0, IN_JWILDFIRE(0.24)) PARAM(x, 0, IN_JWILDFIRE(0.2))
                     PARAM(y, 0, IN_JWILDFIRE(-0.1)) DERIVED(centre_x, centre_y, shift_y) TRAIT(2D))

PREPARE(blur_zoom)
{
    /* Apophysis stores a file's blur_zoom_x in y, where blur_zoom_y then overwrites it. */
    bool apophysis = FOLLOWS(*p, APOPHYSIS);
    p->centre_x = apophysis ? 0 : p->x;
    p->centre_y = apophysis ? p->y : -p->y;
    p->shift_y = apophysis ? -2 * p->y : 0;
}

APPLY(blur_zoom)
{
    vec3 smear = scaled(xyz(v.x - p.centre_x, v.y - p.centre_y, 0), p.length * random01(w));
    return scaled(plus(xyz(v.x, v.y + p.shift_y, v.z), smear), p.weight);
}
