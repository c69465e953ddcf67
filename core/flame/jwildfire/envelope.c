#include "flame/jwildfire/envelope.h"

#include "base/doubles.h"

#include <stddef.h>

const char *const INTERPOLATION_NAMES[] = {"SPLINE", "BEZIER", "LINEAR", NULL};

static Interpolation interpolation_of(Envelope envelope)
{
    return envelope.count > 2 ? envelope.interpolation : ENVELOPE_LINEAR;
}

int envelope_pieces(Envelope envelope)
{
    return envelope.count - (interpolation_of(envelope) == ENVELOPE_BEZIER ? 2 : 1);
}

/* Catmull and Rom's, with both ends doubled. */
static double spline_at(const double *values, int count, int piece, double share)
{
    double from = values[piece], to = values[piece + 1];
    double leaving = (to - values[piece > 0 ? piece - 1 : 0]) / 2;
    double arriving = (values[piece + 2 < count ? piece + 2 : count - 1] - from) / 2;
    double bend = lerp(leaving - (to - from), (to - from) - arriving, share);
    return lerp(from, to, share) + share * (1 - share) * bend;
}

/* Parabolas that meet halfway between the inner points. */
static double bezier_at(const double *values, int count, int piece, double share)
{
    double handle = values[piece + 1];
    double from = lerp(values[piece], handle, piece > 0 ? 0.5 : 0);
    double to = lerp(values[piece + 2], handle, piece + 3 < count ? 0.5 : 0);
    return lerp(lerp(from, handle, share), lerp(handle, to, share), share);
}

double envelope_coordinate(Envelope envelope, const double *values, double parameter)
{
    int piece = parameter > 0 ? (int)ceil(parameter) - 1 : 0;
    double share = parameter - piece;
    switch (interpolation_of(envelope)) {
    case ENVELOPE_SPLINE:
        return spline_at(values, envelope.count, piece, share);
    case ENVELOPE_BEZIER:
        return bezier_at(values, envelope.count, piece, share);
    default:
        return lerp(values[piece], values[piece + 1], share);
    }
}

double envelope_height(Envelope envelope, double x)
{
    enum { HALVINGS = 60 };
    if (envelope.count == 0)
        return 0;
    if (x <= envelope.x[0])
        return envelope.y[0];
    if (x >= envelope.x[envelope.count - 1])
        return envelope.y[envelope.count - 1];
    double low = 0, high = envelope_pieces(envelope);
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(envelope_coordinate(envelope, envelope.x, middle) < x ? &low : &high) = middle;
    }
    return envelope_coordinate(envelope, envelope.y, high);
}
