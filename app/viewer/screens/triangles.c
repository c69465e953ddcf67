/* Draws the xforms' triangles. Each line has a dark rim, so that it shows on any picture. */
#include "triangles.h"

#include "shapes.h"

#include <string.h>

static const SDL_Color COLOR_RIM = {0, 0, 0, 215}, COLOR_AXES = {140, 142, 155, 110};
static const double DASH = 5, FAR = 1e4;

static SDL_Color xform_color(XformId xform)
{
    static const SDL_Color COLORS[] = {
        {255, 112, 102, 255}, {255, 208, 84, 255},  {118, 222, 124, 255}, {84, 208, 236, 255},
        {138, 152, 255, 255}, {226, 132, 246, 255}, {255, 158, 76, 255},  {176, 226, 196, 255}};
    return xform.is_final ? COLOR_TEXT : COLORS[(size_t)xform.index % COUNT_OF(COLORS)];
}

void xform_badge(Canvas *canvas, cuflame_point middle, XformId xform)
{
    char text[16] = "F";
    if (!xform.is_final || xform.index > 0)
        SDL_snprintf(text, sizeof text, "%s%d", xform.is_final ? "F" : "", xform.index);
    canvas_dot(canvas, middle, 9, xform_color(xform));
    canvas_text(canvas, middle.x, middle.y,
                (Pen){strlen(text) > 2 ? 8 : 10, true, COLOR_BACKDROP, 0.5, 0}, text);
}

static void draw_side(Canvas *canvas, cuflame_point from, cuflame_point to, double width,
                      double dash, SDL_Color color)
{
    canvas_line(canvas, from, to, width + 2.5, 0, color_faded(COLOR_RIM, color.a / 255.0));
    canvas_line(canvas, from, to, width, dash, color);
}

static void draw_outline(Canvas *canvas, Corners corners, double width, double dash,
                         SDL_Color color)
{
    draw_side(canvas, corners.origin, corners.x, width, dash, color);
    draw_side(canvas, corners.origin, corners.y, width, dash, color);
    draw_side(canvas, corners.x, corners.y, width, DASH, color);
}

static void draw_axes(Canvas *canvas, const Handles *handles)
{
    Corners ends = handles_place(handles, (Triangle){{2 * FAR, 0}, {0, 0}, {-FAR, 0}});
    canvas_line(canvas, ends.origin, ends.x, 1, 0, color_faded(COLOR_AXES, 0.5));
    ends = handles_place(handles, (Triangle){{0, 2 * FAR}, {0, 0}, {0, -FAR}});
    canvas_line(canvas, ends.origin, ends.x, 1, 0, color_faded(COLOR_AXES, 0.5));
    Corners unit = handles_place(handles, UNIT_TRIANGLE);
    canvas_line(canvas, unit.x, unit.y, 1, DASH, COLOR_AXES);
}

static bool is_on_canvas(const Canvas *canvas, cuflame_point point)
{
    return box_holds((Box){0, 0, canvas->width, canvas->height}, point.x, point.y);
}

static void draw_knob(Canvas *canvas, cuflame_point place, const char *letter, SDL_Color color,
                      bool is_lit)
{
    double radius = *letter ? 7 : 4.5;
    canvas_dot(canvas, place, radius + 1.5, color);
    canvas_dot(canvas, place, radius, is_lit ? color : COLOR_BACKDROP);
    if (is_on_canvas(canvas, place))
        canvas_text(canvas, place.x, place.y,
                    (Pen){9, true, is_lit ? COLOR_BACKDROP : color, 0.5, 0}, letter);
}

static void draw_badge(Canvas *canvas, const Handles *handles, XformId xform)
{
    cuflame_point place = handles_place(handles, handles_triangle(handles, xform)).origin;
    canvas_dot(canvas, place, 10, COLOR_RIM);
    if (is_on_canvas(canvas, place))
        xform_badge(canvas, place, xform);
}

static void draw_chosen(Canvas *canvas, const Handles *handles, Grip lit)
{
    MapId map = handles->editor->chosen;
    SDL_Color color = xform_color(map.xform);
    if (map.is_post) {
        Triangle affine = triangle_of(editor_flame(handles->editor), (MapId){map.xform, false});
        draw_outline(canvas, handles_place(handles, affine), 1, 0, color_faded(color, 0.6));
    }
    Corners corners = handles_place(handles, handles_triangle(handles, map.xform));
    canvas_triangle(canvas, (cuflame_point[]){corners.origin, corners.x, corners.y},
                    color_faded(color, lit == GRIP_MOVE ? 0.2 : 0.1));
    draw_outline(canvas, corners, 2, map.is_post ? 2 * DASH : 0, color);
    draw_side(canvas, corners.origin, corners.turn_grip, 1, 0, color);
    draw_knob(canvas, corners.turn_grip, "", color, lit == GRIP_TURN);
    if (is_on_canvas(canvas, corners.scale_grip)) {
        Box square = box_grown((Box){corners.scale_grip.x, corners.scale_grip.y, 0, 0}, 5);
        canvas_box(canvas, square, 0, color);
        canvas_box(canvas, box_grown(square, -2), 0, lit == GRIP_SCALE ? color : COLOR_BACKDROP);
    }
    draw_knob(canvas, corners.x, "X", color, lit == GRIP_X);
    draw_knob(canvas, corners.y, "Y", color, lit == GRIP_Y);
}

void triangles_draw(Canvas *canvas, const Handles *handles)
{
    if (!handles_show(handles))
        return;
    const Editor *editor = handles->editor;
    XformId chosen = editor->chosen.xform;
    Grasp grasp = handles_pointed(handles);
    draw_axes(canvas, handles);
    for (int i = 0; i < handles_count(handles); i++) {
        XformId xform = handles_xform(handles, i);
        if (is_same_xform(xform, chosen))
            continue;
        bool is_lit = grasp.grip != GRIP_NONE && is_same_xform(grasp.xform, xform);
        Corners corners = handles_place(handles, handles_triangle(handles, xform));
        draw_outline(canvas, corners, is_lit ? 2 : 1.3, 0,
                     color_faded(xform_color(xform), is_lit ? 1 : 0.85));
    }
    draw_chosen(canvas, handles, is_same_xform(grasp.xform, chosen) ? grasp.grip : GRIP_NONE);
    for (int i = 0; i < handles_count(handles); i++)
        draw_badge(canvas, handles, handles_xform(handles, i));
    draw_badge(canvas, handles, chosen);
}
