#include "flame/jwildfire/mixer.h"

#include "base/doubles.h"

enum { DEFAULT_POINTS = 5, CHORDS_IN_PIECE = 256 };

void mixer_reset(Mixer *mixer, MixerMode mode)
{
    *mixer = (Mixer){.mode = mode};
    for (int to = 0; to < 3; to++) {
        for (int from = 0; from < 3; from++) {
            MixerCurve *curve = &mixer->curves[to][from];
            curve->count = DEFAULT_POINTS;
            for (int i = 0; i < DEFAULT_POINTS; i++) {
                curve->x[i] = (double)MIXER_RANGE * i / (DEFAULT_POINTS - 1);
                curve->y[i] = to == from ? curve->x[i] : 0;
            }
        }
    }
}

bool mixer_uses(const Mixer *mixer, int to, int from)
{
    return mixer->mode == MIXER_FULL ||
           (to == from &&
            (mixer->mode == MIXER_RGB || (mixer->mode == MIXER_BRIGHTNESS && to == 0)));
}

static Envelope envelope_of(const MixerCurve *curve)
{
    return (Envelope){curve->interpolation, curve->count, curve->x, curve->y};
}

/* `chord` counts the curve's parameter in small steps. */
static double coordinate_at(const MixerCurve *curve, const double *values, int chord)
{
    return envelope_coordinate(envelope_of(curve), values, (double)chord / CHORDS_IN_PIECE);
}

/* JWildfire bisects a table that has room for a piece for each point, and is zero past the pieces.
 * So beyond the last halving that lands on a piece, it finds nothing. That is mostly above any
 * palette's colour, but flames were made with it in sight. */
static int chords_found(const MixerCurve *curve)
{
    double found = 0;
    while ((found + curve->count) / 2 < envelope_pieces(envelope_of(curve)))
        found = (found + curve->count) / 2;
    return (int)(found * CHORDS_IN_PIECE);
}

/* `chord` is where the search starts and ends, since x only grows. */
static double height_at(const MixerCurve *curve, double x, int *chord)
{
    if (curve->count == 0)
        return 0;
    if (x <= curve->x[0])
        return curve->y[0];
    if (x >= curve->x[curve->count - 1])
        return curve->y[curve->count - 1];
    int last = chords_found(curve) - 1;
    if (x > coordinate_at(curve, curve->x, last + 1))
        return 0;
    while (*chord < last && coordinate_at(curve, curve->x, *chord + 1) < x)
        ++*chord;
    double left = coordinate_at(curve, curve->x, *chord);
    double right = coordinate_at(curve, curve->x, *chord + 1);
    return lerp(coordinate_at(curve, curve->y, *chord), coordinate_at(curve, curve->y, *chord + 1),
                right > left ? (x - left) / (right - left) : 0);
}

void mixer_tabulate(const MixerCurve *curve, float *table, int size)
{
    int chord = 0;
    for (int i = 0; i < size; i++) {
        double height = height_at(curve, (double)MIXER_RANGE * i / (size - 1), &chord);
        table[i] = (float)clamp(height / MIXER_RANGE, -1e6, 1e6);
    }
}
