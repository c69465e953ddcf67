/* Parts the plane along both axes, crowding it against the edges of the gaps. */
VARIATION(separation,
          PARAM(x, 1, IN_FLAM3(0)) PARAM(xinside, 0) PARAM(y, 1, IN_FLAM3(0)) PARAM(yinside, 0))

KERNEL_FUNCTION real separation_part(real x, real gap, real inside)
{
    real distance = r_hypot(x, gap);
    return (x > 0 ? distance : -distance) - inside * x;
}

APPLY(separation)
{
    real x = separation_part(v.x, p.x, p.xinside), y = separation_part(v.y, p.y, p.yinside);
    return scaled(xyz(x, y, v.z), p.weight);
}
