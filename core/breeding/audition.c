#include "breeding/audition.h"

#include "breeding/proof.h"

#include <math.h>

/* A parent's brightness is its artist's choice, and stays unless it is off by more than this. */
static const double BRIGHTNESS_LEEWAY = 2.5;

bool audition(cuflame_device *device, Flame *flame, View view, double *merit, cuflame_error *error)
{
    Proof proof;
    if (!proof_make(device, flame, &proof, error))
        return false;
    double leeway = view == VIEW_INHERITED ? BRIGHTNESS_LEEWAY : 1;
    flame->tone.brightness =
        fmin(fmax(flame->tone.brightness, proof.brightness / leeway), proof.brightness * leeway);
    *merit = proof.merit;
    return true;
}
