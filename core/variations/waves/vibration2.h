/* The two waves of vibration, with a cosine that modulates each one's direction (dm), angle (tm),
 * frequency (fm) and amplitude (am). By FarDareisMai. */
#include "variations/shared/complex.h"

VARIATION(vibration2,
          PARAM(dir, 0) PARAM(angle, PI / 2, IN_JWILDFIRE(1.5708)) PARAM(freq, 1) PARAM(amp, 0.25)
          PARAM(phase, 0) PARAM(dir2, PI / 2, IN_JWILDFIRE(1.5708))
          PARAM(angle2, PI / 2, IN_JWILDFIRE(1.5708)) PARAM(freq2, 1) PARAM(amp2, 0.25)
          PARAM(phase2, 0) PARAM(dm, 0) PARAM(dmfreq, 0, IN_JWILDFIRE(0.1)) PARAM(tm, 0)
          PARAM(tmfreq, 0, IN_JWILDFIRE(0.1)) PARAM(fm, 0) PARAM(fmfreq, 0, IN_JWILDFIRE(0.1))
          PARAM(am, 0) PARAM(amfreq, 0, IN_JWILDFIRE(0.1))
          PARAM(dm2, 0, ALIAS("vibration2_d2m"), SPELT("d2m"))
          PARAM(dmfreq2, 0, ALIAS("vibration2_d2mfreq"), IN_JWILDFIRE(0.1), SPELT("d2mfreq"))
          PARAM(tm2, 0, ALIAS("vibration2_t2m"), SPELT("t2m"))
          PARAM(tmfreq2, 0, ALIAS("vibration2_t2mfreq"), IN_JWILDFIRE(0.1), SPELT("t2mfreq"))
          PARAM(fm2, 0, ALIAS("vibration2_f2m"), SPELT("f2m"))
          PARAM(fmfreq2, 0, ALIAS("vibration2_f2mfreq"), IN_JWILDFIRE(0.1), SPELT("f2mfreq"))
          PARAM(am2, 0, ALIAS("vibration2_a2m"), SPELT("a2m"))
          PARAM(amfreq2, 0, ALIAS("vibration2_a2mfreq"), IN_JWILDFIRE(0.1), SPELT("a2mfreq"))
          TRAIT(2D))

typedef struct {
    real dir, angle, freq, amp, phase;
    real dm, dmfreq, tm, tmfreq, fm, fmfreq, am, amfreq;
} Vibration2Wave;

KERNEL_FUNCTION vec3 vibration2_shake(vec3 v, Vibration2Wave wave)
{
    real along = TAU * turned(v, -wave.dir).x;
    real dir = wave.dir + wave.dm * r_cos(wave.dmfreq * along);
    real angle = wave.angle + wave.tm * r_cos(wave.tmfreq * along);
    real phase = (TAU * wave.phase + wave.fm * r_cos(wave.fmfreq * along)) / r_nonzero(wave.freq);
    real amp = wave.amp * (1 + wave.am * r_cos(wave.amfreq * along));
    return polar(amp * r_sin(TAU * wave.freq * turned(v, -dir).x + phase), dir + angle, 0);
}

APPLY(vibration2)
{
    Vibration2Wave first = {p.dir, p.angle,  p.freq, p.amp,    p.phase, p.dm,    p.dmfreq,
                            p.tm,  p.tmfreq, p.fm,   p.fmfreq, p.am,    p.amfreq};
    Vibration2Wave second = {p.dir2, p.angle2,  p.freq2, p.amp2,    p.phase2, p.dm2,    p.dmfreq2,
                             p.tm2,  p.tmfreq2, p.fm2,   p.fmfreq2, p.am2,    p.amfreq2};
    vec3 shake = plus(vibration2_shake(v, first), vibration2_shake(v, second));
    return c_result(w, plus(v, shake), p.weight);
}
