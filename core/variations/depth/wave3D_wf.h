/* Damped ripples about a centre: across the plane of two axes, or with axis 3 along the radius. */
#include "variations/shared/axes.h"

VARIATION(wave3D_wf, PARAM(axis, 2, WHOLE) PARAM(wavelen, 0.5) PARAM(phase, 0) PARAM(damping, 0.01)
                     PARAM(centre_x, 0) PARAM(centre_y, 0) PARAM(centre_z, 0)
                     DERIVED(normal_x, normal_y, normal_z, per_wavelen) TRAIT(ADDS) TRAIT(READS_Z)
                     TRAIT(OF_JWILDFIRE))

PREPARE(wave3D_wf)
{
    vec3 normal = laid_on_axes(xyz(0, 0, (real)(p->axis <= (int)AXES_ZX)), p->axis);
    p->normal_x = normal.x;
    p->normal_y = normal.y;
    p->normal_z = normal.z;
    p->per_wavelen = 1 / r_nonzero(p->wavelen);
}

APPLY(wave3D_wf)
{
    vec3 normal = xyz(p.normal_x, p.normal_y, p.normal_z);
    vec3 offset = minus(v, xyz(p.centre_x, p.centre_y, p.centre_z));
    real waves = length_of(minus(offset, stretched(offset, normal))) * p.per_wavelen;
    real height = p.weight * r_exp(-p.damping * waves) * r_sin(TAU * waves + p.phase);
    return plus(scaled(normal, height), with_length(offset, p.axis > (int)AXES_ZX ? height : 0));
}
