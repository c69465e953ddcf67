/* Two mirror images, the weight apart along one axis, and turned toward each other about a centre.
 * By Andreas Maschke. */
VARIATION(axis_symmetry_wf,
          PARAM(axis, 0, WHOLE) PARAM(centre_x, 0.25) PARAM(centre_y, 0.5) PARAM(centre_z, 0.5)
          PARAM(rotation, 30) PARAM(x1colorshift, 0) PARAM(y1colorshift, 0) PARAM(z1colorshift, 0)
          PARAM(x2colorshift, 0) PARAM(y2colorshift, 0) PARAM(z2colorshift, 0)
          DERIVED(cosine, sine, old_middle, new_middle, first_shift, second_shift)
          TRAIT(OF_JWILDFIRE) TRAIT(COLORS) TRAIT(READS_Z) IN_FILES(IDLE_AT_ZERO))

PREPARE(axis_symmetry_wf)
{
    p->axis = r_clamp(p->axis, 0, 2);
    real angle = p->rotation * (PI / 180);
    bool turns = r_abs(angle) > R(1e-8);
    p->cosine = r_cos(angle);
    p->sine = r_sin(angle);
    p->old_middle = p->axis == 2 ? p->centre_z : p->centre_y;
    /* In JWildfire a turn moves the middle of z to centre_y, and only a turn brings y2colorshift.
     */
    p->new_middle = turns ? p->centre_y : p->old_middle;
    real y2 = turns ? p->y2colorshift : 0;
    p->first_shift = p->axis == 0   ? p->x1colorshift
                     : p->axis == 1 ? p->y1colorshift
                                    : p->z1colorshift;
    p->second_shift = p->axis == 0 ? p->x2colorshift : p->axis == 1 ? y2 : p->z2colorshift;
}

APPLY(axis_symmetry_wf)
{
    bool first = random01(w) < R(0.5), in_depth = p.axis == 2;
    real side = first ? 1 : -1, gap = R(0.5) * p.weight;
    real across = v.x - p.centre_x, up = (in_depth ? v.z : v.y) - p.old_middle;
    across = p.axis == 0 ? side * (across + gap) : across;
    up = p.axis == 0 ? up : side * (up + gap);
    real x = p.centre_x + p.cosine * across + side * p.sine * up;
    real other = p.new_middle + p.cosine * up - side * p.sine * across;
    w->color = r_fmod(w->color + (first ? p.first_shift : p.second_shift), 1);
    return xyz(x, in_depth ? v.y : other, in_depth ? other : v.z);
}
