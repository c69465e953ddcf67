/* The palette as a strip, with a marker at each xform's colour. */
#include "palette_strip.h"

#include "ranges.h"
#include "shapes.h"
#include "triangles.h"

#include <math.h>

enum { BANDS = 256 };
static const double MARKER_REACH = 11;

static void draw_colors(Canvas *canvas, Box box, const cuflame_flame *flame, int layer)
{
    cuflame_flame *alone = layer > 0 ? copy_layer_alone(flame, layer) : NULL;
    double rgb[BANDS][3];
    for (int i = 0; i < BANDS; i++)
        cuflame_flame_palette_color(alone ? alone : flame, (i + 0.5) / BANDS, rgb[i]);
    canvas_gradient(canvas, box, rgb, BANDS);
    cuflame_flame_free(alone);
}

static cuflame_point marker_place(const Editor *editor, Box strip, XformId xform)
{
    double color = number_at(editor_flame(editor), xform_path(xform, "color"));
    return (cuflame_point){strip.x + clamped(color, 0, 1) * strip.width,
                           strip.y + strip.height / 2};
}

/* Returns whether it is being dragged. A width of the strip adds 1 to the number. */
static bool drag_number(Panels *panels, Hold hold, Box strip, Path path, double *value)
{
    Ui *ui = &panels->ui;
    if (hold == HOLD_BEGUN && editor_begin(panels->editor))
        ui->held_value = number_at(editor_flame(panels->editor), path);
    double moved = ui->held_value + (ui->pointer.x - ui->pressed_at.x) / strip.width;
    *value = round(moved * 1000) / 1000;
    return hold == HOLD_DRAGGED;
}

static void marker(Panels *panels, Box strip, XformId xform)
{
    Ui *ui = &panels->ui;
    cuflame_point place = marker_place(panels->editor, strip, xform);
    Box box = box_grown((Box){place.x, place.y, 0, 0}, MARKER_REACH);
    if (ui->event.kind == UI_DRAW) {
        if (is_same_xform(xform, panels->editor->chosen.xform))
            canvas_dot(ui->canvas, place, 13, COLOR_TEXT);
        canvas_dot(ui->canvas, place, 11, COLOR_BACKDROP);
        xform_badge(ui->canvas, place, xform);
    }
    Path path = xform_path(xform, "color");
    ui_hint(ui, box, "%s  \u00b7  drag it along the palette", path.text);
    Hold hold = ui_hold(ui, widget_id(xform_part(xform).text), box);
    if (hold == HOLD_BEGUN)
        editor_choose(panels->editor, xform);
    double color;
    if (drag_number(panels, hold, strip, path, &color))
        editor_set(panels->editor, path, clamped(color, 0, 1));
}

void palette_strip(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Editor *editor = panels->editor;
    XformId chosen = editor->chosen.xform;
    Path rotation = layer_path(chosen.layer, "palette.rotate");
    if (ui->event.kind == UI_DRAW)
        draw_colors(ui->canvas, box, editor_flame(editor), chosen.layer);
    ui_hint(ui, box, "%s  \u00b7  drag the strip to rotate the palette", rotation.text);

    /* The chosen one is drawn last, and is the first to be grabbed. */
    if (ui->event.kind != UI_DRAW)
        marker(panels, box, chosen);
    for (int i = 0; i < handles_count(panels->handles); i++)
        marker(panels, box, handles_xform(panels->handles, i));
    if (ui->event.kind == UI_DRAW)
        marker(panels, box, chosen);

    double turns;
    if (drag_number(panels, ui_hold(ui, widget_id("strip"), box), box, rotation, &turns))
        editor_set(editor, rotation, turns - floor(turns + 0.5));
}
