/* Sends each cell of the unit grid to one speck of a disc. By tatasz. */
#include "variations/shared/noise.h"

VARIATION(dust, PARAM(density, 5) PARAM(distortion, 1) PARAM(power, 1) TRAIT(NEEDS_DOUBLE))

KERNEL_FUNCTION real dust_cell(real x, real density)
{
    return r_fmod(r_floor(r_abs(x)), density) / density;
}

APPLY(dust)
{
    real column = dust_cell(v.x, r_nonzero(p.density)), row = dust_cell(v.y, r_nonzero(p.density));
    real turns = column + p.distortion * sine_hash(column, row, 1);
    real radius = r_exp(p.power * r_log(row + p.distortion * sine_hash(row, column, 2)));
    return polar(p.weight * radius, TAU * turns, w->resting_z);
}
