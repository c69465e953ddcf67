/* gridout, with a step of its own for each eighth of the plane. Where y is positive the depth is
 * scaled instead of moved. By Michael Faber, Joel Faber and Brad Stefanov. */
VARIATION(gridout3D,
          PARAM(xx, 1) PARAM(yy, 1) PARAM(xa, 1) PARAM(xb, 0) PARAM(xc, 1) PARAM(xd, 0) PARAM(xe, 1)
          PARAM(xf, 0) PARAM(xg, 1) PARAM(xh, 0) PARAM(ya, 0) PARAM(yb, 1) PARAM(yc, 0) PARAM(yd, 1)
          PARAM(ye, 0) PARAM(yf, 1) PARAM(yg, 0) PARAM(yh, 1) PARAM(za, 0) PARAM(zb, 0) PARAM(zc, 0)
          PARAM(zd, 0) PARAM(ze, 1) PARAM(zf, 1) PARAM(zg, 1) PARAM(zh, 1) TRAIT(OF_JWILDFIRE))

/* One of four steps: right and steep, right and shallow, left and steep, left and shallow. */
KERNEL_FUNCTION vec3 gridout3D_step(bool right, bool steep, vec3 a, vec3 b, vec3 c, vec3 d)
{
    return right ? (steep ? a : b) : (steep ? c : d);
}

APPLY(gridout3D)
{
    real x = p.xx * r_rint(v.x), y = p.yy * r_rint(v.y);
    if (y <= 0) {
        vec3 step = gridout3D_step(x > 0, -y >= r_abs(x), xyz(p.xa, p.ya, p.za),
                                   xyz(p.xb, p.yb, p.zb), xyz(p.xc, p.yc, p.zc),
                                   xyz(p.xd, -p.yd, p.zd));
        return scaled(plus(v, step), p.weight);
    }
    vec3 step = gridout3D_step(x > 0, y >= x && y > -x, xyz(-p.xe, p.ye, p.ze),
                               xyz(p.xf, p.yf, p.zf), xyz(-p.xg, p.yg, p.zg),
                               xyz(p.xh, -p.yh, p.zh));
    return scaled(xyz(v.x + step.x, v.y + step.y, v.z * step.z), p.weight);
}
