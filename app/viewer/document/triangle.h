/* An affine map as Apophysis draws it: the triangle into which it takes (0, 0), (1, 0) and (0, 1).
 */
#pragma once

#include "path_edits.h"

typedef struct {
    XformId xform;
    bool is_post;
} MapId;

typedef struct {
    cuflame_point x, y; /* the two legs */
    cuflame_point origin;
} Triangle;

extern const Triangle UNIT_TRIANGLE;

Triangle triangle_of(const cuflame_flame *flame, MapId map);
/* The image of a point. */
cuflame_point triangle_at(Triangle triangle, double x, double y);
/* Largest first. */
void triangle_singular_values(Triangle triangle, double values[2]);

/* Both about its origin. An angle goes from the x axis toward the y axis. */
Triangle triangle_turned(Triangle triangle, double degrees);
Triangle triangle_scaled(Triangle triangle, double across, double down);

typedef enum { GRIP_NONE, GRIP_MOVE, GRIP_X, GRIP_Y, GRIP_TURN, GRIP_SCALE } Grip;

/* After a grip was dragged between two points of the plane. With `snaps`, coefficients go in steps
 * of 0.05, and so does a factor; an angle goes in steps of 15 degrees. */
Triangle triangle_dragged(Triangle start, Grip grip, cuflame_point from, cuflame_point to,
                          bool snaps);

bool document_set_triangle(Document *document, MapId map, Triangle triangle, cuflame_error *error);
