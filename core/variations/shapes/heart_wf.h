/* Turns circles about the origin into hearts. By Andreas Maschke. */
VARIATION(heart_wf, PARAM(scale_x, 1) PARAM(shift_t, 0) PARAM(scale_r_left, 1)
                    PARAM(scale_r_right, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(heart_wf)
{
    real bearing = bearing_of(v), side = bearing < 0 ? -p.scale_x : p.scale_x;
    real rate = bearing < 0 ? -p.scale_r_left : p.scale_r_right;
    real degrees = r_min(bearing * (60 / PI) * rate - p.shift_t, 60);
    real bulge = degrees * (40 - degrees), size = R(0.001) * p.weight * radius_of(v);
    vec3 direction = polar(size, degrees * (PI / 180), 0);
    return planar(w, side * (bulge + 1200) * direction.y, -(bulge + 400) * direction.x);
}
