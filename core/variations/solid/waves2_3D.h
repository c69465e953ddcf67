/* Moves x by a wave in y, y by a wave in x, and z by a wave along the diagonal. By Larry Berlin. */
VARIATION(waves2_3D, PARAM(freq, 2) PARAM(scale, 1))

APPLY(waves2_3D)
{
    real x = p.freq * v.x, y = p.freq * v.y;
    vec3 wave = xyz(r_sin(y), r_sin(x), r_sin(R(0.5) * (x + y)));
    return scaled(plus(v, scaled(wave, p.scale)), p.weight);
}
