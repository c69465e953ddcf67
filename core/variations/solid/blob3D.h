/* Scales each ray by a wave that runs round the origin, and lifts it by the same wave. */
VARIATION(blob3D, PARAM(low, 0, IN_JWILDFIRE(0.3)) PARAM(high, 1, IN_JWILDFIRE(1.2))
                  PARAM(waves, 1, IN_JWILDFIRE(6)))

APPLY(blob3D)
{
    real wave = r_sin(p.waves * bearing_of(v));
    real factor = p.weight * r_lerp(p.low, p.high, R(0.5) * (1 + wave));
    return scaled(xyz(v.x, v.y, wave * radius_of(v)), factor);
}
