/* Draws the question about unsaved flames that comes before quitting. */
#include "question.h"

#include <math.h>

static const double WIDTH = 340, PADDING = 14, HEADER = 56, ROW = 36, CAPS_WIDTH = 62;
static const double HEIGHT = HEADER + ANSWERS * ROW + PADDING;

/* Pixels a point: fewer than the canvas has if the window is small. */
static double scale_of(const Window *window)
{
    double fit = fmin(window->size.x / (WIDTH + PADDING), window->size.y / (HEIGHT + PADDING));
    return fmin(window->canvas.scale, fit);
}

static Box panel_of(const Window *window)
{
    double scale = scale_of(window);
    return (Box){(window->size.x / scale - WIDTH) / 2, (window->size.y / scale - HEIGHT) / 2, WIDTH,
                 HEIGHT};
}

static Box row_of(Box panel, int index)
{
    return (Box){panel.x + PADDING, panel.y + HEADER + index * ROW, WIDTH - 2 * PADDING, ROW};
}

const Answer *question_pointed_answer(const Window *window)
{
    double scale = scale_of(window);
    for (int i = 0; i < ANSWERS; i++)
        if (box_holds(row_of(panel_of(window), i), window->pointer.x / scale,
                      window->pointer.y / scale))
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

void question_draw(Window *window, int unsaved_count)
{
    Canvas *canvas = &window->canvas;
    double scale = canvas->scale;
    canvas_set_scale(canvas, scale_of(window));
    Box panel = panel_of(window);
    canvas_dialog(canvas, panel);

    char title[48];
    SDL_snprintf(title, sizeof title, "%d flame%s not saved", unsaved_count,
                 unsaved_count == 1 ? " is" : "s are");
    canvas_text(canvas, panel.x + PADDING + 10, panel.y + 32, (Pen){17, true, COLOR_ACCENT, 0, 0},
                title);
    for (int i = 0; i < ANSWERS; i++)
        draw_answer(canvas, row_of(panel, i), &quitting_answers[i],
                    question_pointed_answer(window) == &quitting_answers[i]);
    canvas_set_scale(canvas, scale);
}
