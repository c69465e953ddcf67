/* A disc of `count` rings, like ripples on water. */
VARIATION(waveblur_wf, PARAM(count, 5, WHOLE) PARAM(phase, 0) PARAM(amplitude_z, 0.5)
                       PARAM(damping_z, 0) PARAM(direct_color, 0, WHOLE) PARAM(color_scale, 0.5)
                       PARAM(color_offset, 0) DERIVED(per_span) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(waveblur_wf)
{
    p->count = r_max(p->count, 1);
    p->direct_color = r_clamp(p->direct_color, 0, 1);
    p->damping_z = r_max(p->damping_z, 0);
    p->per_span = 1 / (PI * p->count);
}

APPLY(waveblur_wf)
{
    real angle = TAU * random01(w);
    real level = -random11(w), within_ring = r_acos(level);
    real travelled = random01(w) < R(0.5) ? PI - within_ring : within_ring;
    travelled += PI * random_below(w, p.count);
    real radius = p.weight * p.per_span * (p.phase - travelled);
    real height = p.amplitude_z * (r_cos(level) - R(0.5)) * r_exp(p.damping_z * radius);
    real color = r_clamp(p.color_scale * within_ring + p.color_offset, 0, 1);
    w->color = r_lerp(w->color, color, p.direct_color);
    return polar(radius, angle, p.weight * height);
}
