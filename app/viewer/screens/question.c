/* Draws the question about unsaved flames that comes before quitting. */
#include "question.h"

#include <math.h>

static const double WIDTH = 340, PADDING = 14, HEADER = 56, ROW = 36, CAPS_WIDTH = 62;
static const double HEIGHT = HEADER + ANSWERS * ROW + PADDING;

/* Pixels a point: fewer than the canvas has if the window is small. */
static double scale_of(const Viewer *viewer)
{
    double fit = fmin(viewer->size.x / (WIDTH + PADDING), viewer->size.y / (HEIGHT + PADDING));
    return fmin(viewer->canvas.scale, fit);
}

static Box panel_of(const Viewer *viewer)
{
    double scale = scale_of(viewer);
    return (Box){(viewer->size.x / scale - WIDTH) / 2, (viewer->size.y / scale - HEIGHT) / 2, WIDTH,
                 HEIGHT};
}

static Box row_of(Box panel, int index)
{
    return (Box){panel.x + PADDING, panel.y + HEADER + index * ROW, WIDTH - 2 * PADDING, ROW};
}

const Answer *question_pointed_answer(const Viewer *viewer)
{
    double scale = scale_of(viewer);
    for (int i = 0; i < ANSWERS; i++)
        if (box_holds(row_of(panel_of(viewer), i), viewer->pointer.x / scale,
                      viewer->pointer.y / scale))
            return &quitting_answers[i];
    return NULL;
}

static void draw_answer(Canvas *canvas, Box row, const Answer *answer, bool pointed_at)
{
    if (pointed_at)
        canvas_box(canvas, row, 8, COLOR_RAISED);
    double x = row.x + 10, y = row.y + row.height / 2;
    canvas_key(canvas, x, y, answer->cap);
    Pen pen = {.size = 13, .color = COLOR_TEXT, .max_width = row.width - CAPS_WIDTH - 10};
    canvas_text(canvas, x + CAPS_WIDTH, y, pen, answer->meaning);
}

void question_draw(Viewer *viewer)
{
    Canvas *canvas = &viewer->canvas;
    double scale = canvas->scale;
    canvas_set_scale(canvas, scale_of(viewer));
    Box panel = panel_of(viewer);
    canvas_dialog(canvas, panel);

    char title[48];
    SDL_snprintf(title, sizeof title, "%d flame%s not saved", viewer->unsaved_count,
                 viewer->unsaved_count == 1 ? " is" : "s are");
    canvas_text(canvas, panel.x + PADDING + 10, panel.y + 32, (Pen){17, true, COLOR_ACCENT, 0, 0},
                title);
    for (int i = 0; i < ANSWERS; i++)
        draw_answer(canvas, row_of(panel, i), &quitting_answers[i],
                    question_pointed_answer(viewer) == &quitting_answers[i]);
    canvas_set_scale(canvas, scale);
}
