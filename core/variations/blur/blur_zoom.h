/* Smears each point away from the centre (x, -y). */
VARIATION(blur_zoom, PARAM(length, 0) PARAM(x, 0) PARAM(y, 0))

APPLY(blur_zoom)
{
    vec3 smear = scaled(xyz(v.x - p.x, v.y + p.y, 0), p.length * random01(w));
    return scaled(plus(v, smear), p.weight);
}
