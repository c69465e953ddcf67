/* A square grid with a circle of its own size in some of the cells. */
#pragma once

#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

/* A search for a circle gives up after this many cells, and takes the last. */
enum { CIRCLE_FIELD_TRIES = 11 };

typedef struct {
    vec3 centre;
    real size; /* the circle's radius, as a share of half the cell's side */
    real lot;  /* in [0, 1]: the circle is there if this is below the field's density */
} FieldCircle;

/* The circle of the cell that holds v. */
KERNEL_FUNCTION FieldCircle field_circle(vec3 v, real half_side, real seed)
{
    real per_side = R(0.5) / half_side;
    vec3 cell = square_cell(scaled(v, per_side));
    uint32_t place = hash_word(cell.x) + 57u * hash_word(cell.y);
    FieldCircle circle = {square_centre(v, 2 * half_side, per_side),
                          R(0.3) + R(0.7) * cubic_hash(place + 10u + 57u * 3u),
                          cubic_hash(place + hash_word(seed))};
    return circle;
}

KERNEL_FUNCTION bool field_circle_holds(FieldCircle circle, vec3 v, real half_side, real density)
{
    return circle.lot <= density && radius_of(minus(v, circle.centre)) <= circle.size * half_side;
}

/* Anywhere in a rectangle about the origin. */
KERNEL_FUNCTION vec3 random_in_field(Walker *w, real half_width, real half_height)
{
    real x = half_width * random11(w);
    return xyz(x, half_height * random11(w), 0);
}
