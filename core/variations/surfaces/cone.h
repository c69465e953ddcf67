/* Wraps the plane round a cone, with julia's halved angle and hemisphere's radius.
 * By Brad Stefanov. */
VARIATION(cone, PARAM(radius1, 0.5) PARAM(radius2, 1) PARAM(size1, 0.5) PARAM(size2, 2)
                PARAM(ywave, 1) PARAM(xwave, 1) PARAM(height, 1) PARAM(warp, 1)
                PARAM(sheets, 2, SPELT("weight")) TRAIT(OF_JWILDFIRE))

APPLY(cone)
{
    real size = p.weight * p.size2 / r_sqrt(p.warp * v.x * v.x + v.y * v.y + p.size1);
    real angle = p.radius1 * bearing_of(v) + PI * p.radius2 * r_trunc(p.sheets * random01(w));
    return scaled(xyz(r_cos(p.xwave * angle), r_sin(p.ywave * angle), p.height), size);
}
