/* cell, with a spacing and a shift for each quadrant. It can mirror half of the sums so far.
 * By Brad Stefanov. */
VARIATION(cell2, PARAM(size, 0.6) PARAM(mirror_x, 0, WHOLE) PARAM(mirror_y, 0, WHOLE) PARAM(a, 1)
                 PARAM(space_ya, 2) PARAM(space_xa, 2) PARAM(space_yb, 2) PARAM(space_xb, 2)
                 PARAM(move_xa, 1) PARAM(space_yc, 2) PARAM(move_ya, 1) PARAM(space_xc, 2)
                 PARAM(space_yd, 2) PARAM(move_yb, 1) PARAM(space_xd, 2) PARAM(move_xb, 1)
                 DERIVED(per_size, x_chance, y_chance) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(cell2)
{
    p->per_size = p->a / r_nonzero(p->size);
    p->x_chance = p->mirror_x > 0 ? R(0.5) : 0;
    p->y_chance = p->mirror_y > 0 ? R(0.5) : 0;
}

APPLY(cell2)
{
    real column = r_floor(v.x * p.per_size), row = r_floor(v.y * p.per_size);
    bool left = column < 0, low = row < 0;
    real to_column = left
                     ? -(low ? p.space_xd * column + p.move_xb : p.space_xb * column + p.move_xa)
                     : (low ? p.space_xc : p.space_xa) * column;
    real to_row = low ? -(left ? p.space_yd * row + p.move_yb : p.space_yc * row + p.move_ya)
                      : (left ? p.space_yb : p.space_ya) * row;
    real sign_x = random01(w) < p.x_chance ? -1 : 1;
    real sign_y = random01(w) < p.y_chance ? -1 : 1;
    w->sum = xyz(sign_x * w->sum.x, sign_y * w->sum.y, w->sum.z);
    return planar(w, sign_x * p.weight * (v.x + p.size * (to_column - column)),
                  -sign_y * p.weight * (v.y + p.size * (to_row - row)));
}
