/* Opens a hole with one of ten outlines, or with `inside` turns the plane inside out into it.
 * By Michael Faber, Brad Stefanov and Rick Sidwell. */
VARIATION(hole2, PARAM(a, 1) PARAM(b, 2) PARAM(c, 1) PARAM(d, 1) PARAM(inside, 0, WHOLE)
                 PARAM(shape, 0, WHOLE) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(hole2)
{
    p->shape = r_clamp(p->shape, 0, 9);
}

/* What a shape adds to the squared distance. `gap` grows along a spiral. */
KERNEL_FUNCTION real hole2_widening(int32_t shape, vec3 v, real angle, real phase, real gap)
{
    switch (shape) {
    case 2:
        return gap + r_sin(phase);
    case 3:
        return gap + r_sin(angle);
    case 4:
        return 1 - gap + angle * angle;
    case 5:
        return gap + r_abs(r_tan(angle));
    case 6:
        return gap + norm2(v) * r_sin(phase);
    case 7:
        return gap + r_abs(r_sin(R(0.5) * phase));
    case 8:
        return gap + r_sin(PI * r_sin(phase));
    case 9:
        return gap + R(0.5) * (r_sin(phase) + r_cos(2 * phase));
    default:
        return gap;
    }
}

APPLY(hole2)
{
    real angle = p.d * angle_of(v), gap = p.c * r_pow(angle / PI + 1, p.a);
    real widening = hole2_widening(r_to_int(p.shape), v, angle, p.b * angle, gap);
    real radius = p.shape == 0 ? radius_of(v) + gap : r_sqrt(norm2(v) + widening);
    return polar(p.weight * (p.inside > 0 ? 1 / radius : radius), angle, w->resting_z);
}
