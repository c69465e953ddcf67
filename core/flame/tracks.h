/* What JWildfire's motion curves move, and a flame at another frame. */
#pragma once

#include "flame/fields.h"
#include "flame/flame.h"

/* How a curve's value comes to a field's. */
typedef enum {
    AS_IT_IS,
    IN_DEGREES,
    AS_SYMMETRY, /* of the colour's speed */
    AS_SCALE,    /* these two are factors of one field */
    AS_ZOOM,
    AS_TURN, /* these two have a map for their field, and act on top of it: see xform_map */
    AS_STRETCH,
} TrackUnit;

typedef struct {
    const char *name; /* in files, before "Curve"; NULL ends a list */
    const char *field;
    int item;
    TrackUnit unit;
} TrackTarget;

/* The targets in one kind of record, and that record's fields. */
typedef struct {
    const TrackTarget *rows;
    const Field *fields;
} TrackTargets;

extern const TrackTargets FLAME_TARGETS, LAYER_TARGETS, XFORM_TARGETS;

/* Sets the numbers to what their tracks say at `frame`, as the reader does. */
void tracks_apply(TrackTargets targets, const Tracks *tracks, void *record, double frame);
void use_apply_tracks(VariationUse *use, double frame);

/* What a target's tracks would have to say for its number to be as it is. `value` is what they do.
 */
double track_value_wanted(TrackTargets targets, int index, const void *record, double value);

/* One of an xform's Affine members as it is applied: turned and stretched by its tracks. */
Affine xform_map(const Xform *xform, const Affine *member);

/* Moves all numbers along their tracks, from the flame's frame to this one. */
void flame_move_to_frame(Flame *flame, double frame);
