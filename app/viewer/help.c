/* Draws the panel that explains the keys. */
#include "help.h"

#include "keys.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = 4, GROUPS_A_COLUMN = KEY_GROUPS / COLUMNS };
static const double COLUMN_WIDTH = 286, CAPS_WIDTH = 96, ROW = 28, HEADING = 44;
static const double PADDING = 32, HEADER = 56, HEIGHT = 572;
static const double WIDTH = COLUMNS * COLUMN_WIDTH + 2 * PADDING;

static void draw_binding(Canvas *canvas, double x, double y, const Binding *binding)
{
    char caps[32], *rest;
    SDL_strlcpy(caps, binding->caps, sizeof caps);
    double cap_x = x;
    for (char *cap = strtok_r(caps, " ", &rest); cap; cap = strtok_r(NULL, " ", &rest))
        cap_x += canvas_key(canvas, cap_x, y, cap) + 4;
    Pen pen = {.size = 13, .color = COLOR_TEXT, .max_width = COLUMN_WIDTH - CAPS_WIDTH};
    canvas_text(canvas, x + CAPS_WIDTH, y, pen, binding->meaning);
}

/* Returns where it ends. */
static double draw_group(Canvas *canvas, double x, double top, const KeyGroup *group)
{
    canvas_text(canvas, x, top + HEADING - 14, (Pen){11, true, COLOR_ACCENT, 0, 0}, group->title);
    top += HEADING;
    for (size_t i = 0; i < group->count; i++) {
        if (group->bindings[i].caps) {
            draw_binding(canvas, x, top + ROW / 2, &group->bindings[i]);
            top += ROW;
        }
    }
    return top;
}

void help_draw(Canvas *canvas)
{
    double scale = canvas->scale;
    double fit = fmin(canvas->width / (WIDTH + PADDING), canvas->height / (HEIGHT + PADDING));
    canvas_set_scale(canvas, scale * fmin(1, fit));

    Box panel = {(canvas->width - WIDTH) / 2, (canvas->height - HEIGHT) / 2, WIDTH, HEIGHT};
    canvas_dialog(canvas, panel);
    double x = panel.x + PADDING, y = panel.y + 38;
    canvas_text(canvas, x, y, (Pen){20, true, COLOR_TEXT, 0, 0}, "Keys");
    canvas_text(canvas, panel.x + WIDTH - PADDING, y, (Pen){13, false, COLOR_DIM, 1, 0},
                "* Shift goes the other way");

    for (int column = 0; column < COLUMNS; column++) {
        double top = panel.y + HEADER;
        for (int i = 0; i < GROUPS_A_COLUMN; i++)
            top = draw_group(canvas, x + column * COLUMN_WIDTH, top,
                             &key_groups[column * GROUPS_A_COLUMN + i]);
    }
    canvas_set_scale(canvas, scale);
}
