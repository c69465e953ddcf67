/* idisc with its upper half mirrored left to right. By Michael Faber. */
VARIATION(wdisc, TRAIT(2D))

APPLY(wdisc)
{
    real radius = angle_of(v) * (1 / PI), angle = PI / (radius_of(v) + 1);
    return polar(p.weight * radius, radius > 0 ? PI - angle : angle, w->resting_z);
}
