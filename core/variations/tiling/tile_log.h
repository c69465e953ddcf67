/* Repeats the plane along x, in whole steps that grow rarer with distance. By zy0rg. */
VARIATION(tile_log, PARAM(spread, 1))

APPLY(tile_log)
{
    real spread = random_bit(w) ? p.spread : -p.spread;
    real steps = r_round(spread * r_log(1 - random01(w)));
    return planar(w, p.weight * (v.x + steps), p.weight * v.y);
}
