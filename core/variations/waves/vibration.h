/* Two plane waves. Each travels toward `dir` and shakes the plane at `angle` to that.
 * By FarDareisMai. */
#include "variations/shared/complex.h"
#include "variations/shared/cyclic.h"

VARIATION(vibration, PARAM(dir, 0) PARAM(angle, PI / 2) PARAM(freq, 1) PARAM(amp, 0.25)
                     PARAM(phase, 0) PARAM(dir2, PI / 2) PARAM(angle2, PI / 2) PARAM(freq2, 1)
                     PARAM(amp2, 0.25) PARAM(phase2, 0) DERIVED(first[5], second[5]))

/* A wave is its wave vector, its phase, and the vector of its swing. */
KERNEL_FUNCTION void vibration_prepare(real *wave, real dir, real angle, real freq, real amp,
                                       real phase)
{
    wave[0] = TAU * freq * r_cos(dir);
    wave[1] = TAU * freq * r_sin(dir);
    wave[2] = TAU * cyclic(phase, 0, 1) / r_nonzero(freq);
    wave[3] = amp * r_cos(dir + angle);
    wave[4] = amp * r_sin(dir + angle);
}

PREPARE(vibration)
{
    vibration_prepare(p->first, p->dir, p->angle, p->freq, p->amp, p->phase);
    vibration_prepare(p->second, p->dir2, p->angle2, p->freq2, p->amp2, p->phase2);
}

KERNEL_FUNCTION vec3 vibration_shake(vec3 v, const real *wave)
{
    return scaled(xyz(wave[3], wave[4], 0), r_sin(wave[0] * v.x + wave[1] * v.y + wave[2]));
}

APPLY(vibration)
{
    vec3 shake = plus(vibration_shake(v, p.first), vibration_shake(v, p.second));
    return c_result(w, plus(v, shake), p.weight);
}
