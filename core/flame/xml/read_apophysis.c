/* Where Apophysis 7X, going by its source, takes a file otherwise than Fractorium does. */
#include "flame/xml/reading.h"

#include "base/doubles.h"

/* It writes `gamma_threshold` only where that is not zero. */
void read_apophysis_defaults(Flame *flame)
{
    flame->sampling.quality = 50;
    flame->tone.brightness = flame->tone.gamma = 1;
    flame->tone.gamma_threshold = 0;
    flame->tones_as_apophysis = true;
    flame->palette.linear = false;
    flame->palette.rounds = true;
}

/* The estimator's settings are in every file, but only for an export to flam3. */
void read_apophysis_settings(Reading *reading, Element *element)
{
    Flame *flame = reading->flame;
    double angle = 0;
    /* It writes both, and `rotate` is the rounder number. */
    if (element_number(element, "angle", &angle) &&
        fabs(to_degrees(-angle) - flame->camera.rotate) > 1e-3)
        flame->camera.rotate = to_degrees(-angle);
    element_number(element, "cam_perspective", &flame->camera.perspective);
    if (!element_find(element, "enable_de"))
        flame->sampling.estimator_radius = flame->sampling.estimator_minimum = 0;
}

void read_apophysis_xform(Reading *reading, Element *element, Xform *xform)
{
    if (!element_find(element, "color"))
        xform->color = 0;
    /* It is the chance that a point is plotted, which the final xform has no say in. */
    xform->opacity = xform == reading->flame->final ? 1 : clamp(xform->opacity, 0, 1);
    for (int i = 0; i < xform->xaos_count; i++)
        xform->xaos[i] = fabs(xform->xaos[i]);
}
