/* JWildfire's curve through points whose x rises. Its channel mixer and its motion curves have
 * them. */
#pragma once

typedef enum { ENVELOPE_SPLINE, ENVELOPE_BEZIER, ENVELOPE_LINEAR } Interpolation;

/* As files have them; it ends in NULL. */
extern const char *const INTERPOLATION_NAMES[];

typedef struct {
    Interpolation interpolation;
    int count;
    const double *x, *y;
} Envelope;

/* For two points or more. Both coordinates follow one parameter, which runs from 0 to the number of
 * pieces; `values` is the envelope's `x` or its `y`. */
int envelope_pieces(Envelope envelope);
double envelope_coordinate(Envelope envelope, const double *values, double parameter);

/* It is level beyond its ends, and 0 without points. */
double envelope_height(Envelope envelope, double x);
