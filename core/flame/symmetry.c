#include "flame/symmetry.h"

#include "flame/affine.h"

#include <math.h>
#include <stdlib.h>

static double to_six_places(double value)
{
    return 1e-6 * round(value * 1e6);
}

/* flam3 orders the added xforms by determinant, which among turns is decided by their rounding.
 * Xaos and morphs pair xforms by position, so we round and order them likewise. */
static void sink_last(Xform *xforms, int count)
{
    Xform added = xforms[count - 1];
    double determinant = affine_determinant(added.affine);
    int place = count - 1;
    for (; place > 0 && affine_determinant(xforms[place - 1].affine) > determinant; place--)
        xforms[place] = xforms[place - 1];
    xforms[place] = added;
}

static bool add_copy(Flame *flame, int first, Affine affine, double color)
{
    Xform *xform = flame_add_xform(flame);
    if (!xform || !xform_add_use(xform, variation_find("linear"), STAGE_MAIN, 1))
        return false;
    xform->affine = affine;
    xform->color = color;
    xform->color_speed = 0;
    xform->animate = 0;
    sink_last(flame->xforms + first, flame->xform_count - first);
    return true;
}

bool flame_add_symmetry(Flame *flame, int kind)
{
    int first = flame->xform_count, order = abs(kind);
    if (kind < 0 && !add_copy(flame, first, (Affine){{-1, 0, 0, 1, 0, 0}}, 1))
        return false;
    for (int step = 1; step < order; step++) {
        double angle = step * (2 * M_PI / order);
        double cosine = to_six_places(cos(angle)), sine = to_six_places(sin(angle));
        double color = order > 2 ? (step - 1.0) / (order - 2) : 0;
        if (!add_copy(flame, first, (Affine){{cosine, sine, -sine, cosine, 0, 0}}, color))
            return false;
    }
    return true;
}
