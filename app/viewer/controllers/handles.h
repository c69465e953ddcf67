/* The triangles over the picture: where they lie, and dragging them. Places are in points from the
 * stage's corner. */
#pragma once

#include "editor.h"

typedef struct {
    cuflame_point origin, x, y;
    cuflame_point scale_grip, turn_grip;
} Corners;

typedef struct {
    Grip grip;
    XformId xform;
} Grasp;

/* Start it from zero, with its editor. */
typedef struct {
    Editor *editor;
    /* The triangles lie in the picture's own plane while that shows them. Otherwise they get a
     * camera that does. */
    bool has_own_camera;
    cuflame_camera own_camera, last_picture_camera;

    Grip held;
    Triangle start;
    cuflame_point pressed_at; /* pixels of the stage */
    bool has_moved;
    unsigned selection; /* the view's, at the press */
} Handles;

bool handles_show(const Handles *handles);
/* Chooses their camera. It is not to be called during a drag. */
void handles_update(Handles *handles);

/* How many of the layer's list have a triangle. The chosen xform always has one. */
int handles_count(const Handles *handles);
XformId handles_xform(const Handles *handles, int place);
/* That of the map that is chosen, or of another xform's affine map. */
Triangle handles_triangle(const Handles *handles, XformId xform);
Corners handles_place(const Handles *handles, Triangle triangle);

/* What a press would take hold of, or has. */
Grasp handles_pointed(const Handles *handles);

/* Returns whether a drag begins. */
bool handles_press(Handles *handles);
void handles_drag(Handles *handles, bool snaps);
void handles_release(Handles *handles);
