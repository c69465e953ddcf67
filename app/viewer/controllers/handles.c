/* Places the triangles over the picture, and drags them. */
#include "handles.h"

#include "ranges.h"
#include "ui.h"

#include <math.h>

enum { MOST_TRIANGLES = 48 };
static const double CORNER_REACH = 11, SIDE_REACH = 5, STALK_LENGTH = 30;
/* Points: what is kept free round the triangles, and the least length of a unit. */
static const double MARGIN = 48, LEAST_UNIT = 24;

static const Window *window_of(const Handles *handles)
{
    return handles->editor->view->window;
}

static const cuflame_camera *camera_of(const Handles *handles)
{
    return handles->has_own_camera ? &handles->own_camera
                                   : cuflame_flame_camera(handles->editor->view->live.flame);
}

bool handles_show(const Handles *handles)
{
    const Editor *editor = handles->editor;
    return editor->is_open && editor->tab == TAB_XFORMS && editor->view->live.flame &&
           !editor->view->timeline.animation;
}

int handles_count(const Handles *handles)
{
    const Editor *editor = handles->editor;
    return SDL_min(xforms_listed(editor_flame(editor), editor->chosen.xform.layer), MOST_TRIANGLES);
}

XformId handles_xform(const Handles *handles, int place)
{
    const Editor *editor = handles->editor;
    return xform_listed_at(editor_flame(editor), editor->chosen.xform.layer, place);
}

Triangle handles_triangle(const Handles *handles, XformId xform)
{
    MapId chosen = handles->editor->chosen;
    return triangle_of(editor_flame(handles->editor),
                       is_same_xform(xform, chosen.xform) ? chosen : (MapId){xform, false});
}

static cuflame_point place_of(const Handles *handles, Triangle triangle, double x, double y)
{
    return window_in_points(
        window_of(handles),
        cuflame_camera_to_pixel(camera_of(handles), triangle_at(triangle, x, y)));
}

Corners handles_place(const Handles *handles, Triangle triangle)
{
    Corners corners = {place_of(handles, triangle, 0, 0), place_of(handles, triangle, 1, 0),
                       place_of(handles, triangle, 0, 1),
                       .scale_grip = place_of(handles, triangle, 0.5, 0.5)};
    double away =
        atan2(corners.origin.y - corners.scale_grip.y, corners.origin.x - corners.scale_grip.x);
    corners.turn_grip = (cuflame_point){corners.origin.x + STALK_LENGTH * cos(away),
                                        corners.origin.y + STALK_LENGTH * sin(away)};
    return corners;
}

/* ---- Their camera ---- */

static void take_in(cuflame_bounds *bounds, Corners corners)
{
    const cuflame_point points[] = {corners.origin, corners.x, corners.y};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        *bounds =
            (cuflame_bounds){fmin(bounds->min_x, points[i].x), fmin(bounds->min_y, points[i].y),
                             fmax(bounds->max_x, points[i].x), fmax(bounds->max_y, points[i].y)};
}

static cuflame_bounds bounds_of(const Handles *handles, bool of_all)
{
    cuflame_bounds bounds = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    XformId chosen = handles->editor->chosen.xform;
    take_in(&bounds, handles_place(handles, handles_triangle(handles, chosen)));
    for (int i = 0; of_all && i < handles_count(handles); i++)
        take_in(&bounds,
                handles_place(handles, handles_triangle(handles, handles_xform(handles, i))));
    return bounds;
}

static cuflame_point stage_size(const Handles *handles)
{
    SDL_Rect stage = window_of(handles)->stage;
    return window_in_points(window_of(handles), (cuflame_point){stage.w, stage.h});
}

static bool is_in_sight(const Handles *handles, bool of_all)
{
    cuflame_bounds bounds = bounds_of(handles, of_all);
    cuflame_point size = stage_size(handles);
    return fmin(bounds.min_x, bounds.min_y) >= 0 && bounds.max_x <= size.x &&
           bounds.max_y <= size.y;
}

static bool is_large_enough(const Handles *handles)
{
    return cuflame_camera_pixels_per_unit(camera_of(handles)) >=
           LEAST_UNIT * window_of(handles)->canvas.scale;
}

/* It keeps the picture's rotation, so that a triangle and its xform move the same way. */
static void fit_own_camera(Handles *handles, cuflame_camera picture, bool to_all)
{
    double pixels_a_point = window_of(handles)->canvas.scale;
    cuflame_camera *own = &handles->own_camera;
    *own = (cuflame_camera){picture.width, picture.height, .scale = pixels_a_point,
                            .rotate = picture.rotate, .pixel_aspect = 1};
    handles->has_own_camera = true;
    cuflame_bounds bounds = bounds_of(handles, to_all);
    take_in(&bounds, handles_place(handles, UNIT_TRIANGLE));
    cuflame_point size = stage_size(handles);
    cuflame_point center = cuflame_camera_to_plane(
        own, (cuflame_point){pixels_a_point * (bounds.min_x + bounds.max_x) / 2,
                             pixels_a_point * (bounds.min_y + bounds.max_y) / 2});
    own->center_x = center.x;
    own->center_y = center.y;
    /* Half a unit more on each side is room to drag in. */
    own->scale *= fmin((size.x - 2 * MARGIN) / (bounds.max_x - bounds.min_x + 1),
                       (size.y - 2 * MARGIN) / (bounds.max_y - bounds.min_y + 1));
}

static bool is_same_view(const cuflame_camera *a, const cuflame_camera *b)
{
    return a->width == b->width && a->height == b->height && a->center_x == b->center_x &&
           a->center_y == b->center_y && a->scale == b->scale && a->rotate == b->rotate;
}

/* So that they seldom jump, their camera stays until the picture's changes or the chosen one is out
 * of reach. */
void handles_update(Handles *handles)
{
    if (!handles_show(handles))
        return;
    cuflame_camera picture = *cuflame_flame_camera(handles->editor->view->live.flame);
    bool has_moved = !is_same_view(&picture, &handles->last_picture_camera);
    handles->last_picture_camera = picture;
    if (!has_moved && is_in_sight(handles, false))
        return;
    handles->has_own_camera = false;
    if (is_in_sight(handles, true) && is_large_enough(handles))
        return;
    fit_own_camera(handles, picture, true);
    if (!is_large_enough(handles))
        fit_own_camera(handles, picture, false);
}

/* ---- Dragging ---- */

static double distance(cuflame_point a, cuflame_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static bool is_on_side(cuflame_point point, cuflame_point a, cuflame_point b)
{
    double dx = b.x - a.x, dy = b.y - a.y;
    double share =
        clamped(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
    return distance(point, (cuflame_point){a.x + share * dx, a.y + share * dy}) <= SIDE_REACH;
}

static bool is_left_of(cuflame_point point, cuflame_point a, cuflame_point b)
{
    return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
}

static Grip grip_inside(Corners corners, cuflame_point at, bool is_chosen)
{
    (void)is_chosen;
    int lefts = is_left_of(at, corners.origin, corners.x) + is_left_of(at, corners.x, corners.y) +
                is_left_of(at, corners.y, corners.origin);
    bool has_area = is_left_of(corners.y, corners.origin, corners.x) ||
                    is_left_of(corners.y, corners.x, corners.origin);
    return has_area && lefts % 3 == 0 ? GRIP_MOVE : GRIP_NONE;
}

/* As in Apophysis, the legs turn and the long side scales. A triangle that is not chosen yet only
 * moves, so that a click to choose it does not bend it. */
static Grip grip_on_outline(Corners corners, cuflame_point at, bool is_chosen)
{
    const struct {
        cuflame_point place;
        Grip grip;
    } knobs[] = {{corners.x, GRIP_X},
                 {corners.y, GRIP_Y},
                 {corners.origin, GRIP_MOVE},
                 {corners.scale_grip, GRIP_SCALE},
                 {corners.turn_grip, GRIP_TURN}};
    Grip grip = GRIP_NONE;
    if (is_on_side(at, corners.origin, corners.x) || is_on_side(at, corners.origin, corners.y))
        grip = GRIP_TURN;
    if (is_on_side(at, corners.x, corners.y))
        grip = GRIP_SCALE;
    if (!is_chosen)
        return grip == GRIP_NONE ? GRIP_NONE : GRIP_MOVE;
    double nearest = CORNER_REACH;
    for (size_t i = 0; i < COUNT_OF(knobs); i++) {
        if (distance(at, knobs[i].place) < nearest) {
            nearest = distance(at, knobs[i].place);
            grip = knobs[i].grip;
        }
    }
    return grip;
}

static Grasp grasp_by(const Handles *handles, Grip (*find)(Corners, cuflame_point, bool))
{
    cuflame_point at =
        window_in_points(window_of(handles), window_pointer_on_stage(window_of(handles)));
    Grasp grasp = {GRIP_NONE, handles->editor->chosen.xform};
    for (int i = -1; grasp.grip == GRIP_NONE && i < handles_count(handles); i++) {
        grasp.xform = i < 0 ? grasp.xform : handles_xform(handles, i);
        grasp.grip =
            find(handles_place(handles, handles_triangle(handles, grasp.xform)), at, i < 0);
    }
    return grasp;
}

/* Outlines come first, so that a triangle within another can be reached. */
Grasp handles_pointed(const Handles *handles)
{
    if (handles->held != GRIP_NONE)
        return (Grasp){handles->held, handles->editor->chosen.xform};
    if (!handles_show(handles) || !window_points_at_stage(window_of(handles)))
        return (Grasp){GRIP_NONE, {0}};
    Grasp grasp = grasp_by(handles, grip_on_outline);
    return grasp.grip != GRIP_NONE ? grasp : grasp_by(handles, grip_inside);
}

bool handles_press(Handles *handles)
{
    Grasp grasp = handles_pointed(handles);
    if (grasp.grip == GRIP_NONE || !editor_begin(handles->editor))
        return false;
    editor_choose(handles->editor, grasp.xform);
    handles->held = grasp.grip;
    handles->start = handles_triangle(handles, grasp.xform);
    handles->pressed_at = window_pointer_on_stage(window_of(handles));
    handles->has_moved = false;
    handles->selection = handles->editor->view->selections;
    return true;
}

/* A click that only chooses an xform must not nudge it. */
void handles_drag(Handles *handles, bool snaps)
{
    const Window *window = window_of(handles);
    cuflame_point pointer = window_pointer_on_stage(window);
    handles->has_moved |=
        distance(pointer, handles->pressed_at) >= CLICK_SLACK * window->canvas.scale;
    if (!handles->has_moved || handles->held == GRIP_NONE || !handles_show(handles) ||
        handles->selection != handles->editor->view->selections)
        return;
    cuflame_point from = cuflame_camera_to_plane(camera_of(handles), handles->pressed_at);
    cuflame_point to = cuflame_camera_to_plane(camera_of(handles), pointer);
    editor_set_triangle(handles->editor,
                        triangle_dragged(handles->start, handles->held, from, to, snaps));
}

void handles_release(Handles *handles)
{
    handles->held = GRIP_NONE;
}
