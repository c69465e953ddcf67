/* Draws messages at the top of the window. */
#include "banners.h"

#include "basics.h"
#include "saving.h"

#include <math.h>

static const double MARGIN = 16, PADDING = 18, MAX_WIDTH = 720, FADE_SECONDS = 0.25;

/* `title` may be NULL. Returns where the next message goes. */
static double draw_message(Canvas *canvas, double top, SDL_Color color, const char *title,
                           const char *text)
{
    double room = fmin(MAX_WIDTH, canvas->width - 2 * (MARGIN + PADDING));
    Pen heading = {14, true, color, 0, room};
    Pen body = {14, false, title ? COLOR_TEXT : color, 0, room};
    double width = canvas_text_width(canvas, body, text), heading_height = title ? 26 : 0;
    if (title)
        width = fmax(width, canvas_text_width(canvas, heading, title));
    if (canvas_paragraph_height(canvas, body, text) > 2 * body.size)
        width = room;

    Box card = {(canvas->width - width) / 2 - PADDING, top, width + 2 * PADDING,
                heading_height + canvas_paragraph_height(canvas, body, text) + 16};
    canvas_card(canvas, card, 12, COLOR_PANEL);
    if (title)
        canvas_text(canvas, card.x + PADDING, top + 21, heading, title);
    canvas_paragraph(canvas, card.x + PADDING, top + 8 + heading_height, body, text);
    return top + card.height + 10;
}

/* NULL if nothing is to be said. A thin picture may be worth a look without the overlay. */
static const char *title_of_blank(const Viewer *viewer)
{
    switch (viewer->painter.blank.reason) {
    case CUFLAME_NOT_BLANK:
        return NULL;
    case CUFLAME_BLANK_FEW_SAMPLES:
        return viewer->overlay ? "Few samples in view: press Q" : NULL;
    case CUFLAME_BLANK_OFF_CAMERA:
        return "Nothing in view: press A";
    default:
        return "Nothing to see";
    }
}

static double draw_problems(Viewer *viewer, double top)
{
    Canvas *canvas = &viewer->canvas;
    const Painter *painter = &viewer->painter;
    const cuflame_entry *entry = library_entry(&viewer->library, viewer->place);
    if (viewer->file_problem[0])
        top = draw_message(canvas, top, COLOR_ERROR, "Showing the last good version",
                           viewer->file_problem);
    if (!entry->flame || painter->error.status != CUFLAME_OK)
        return draw_message(canvas, top, COLOR_ERROR, "This flame cannot be rendered",
                            entry->flame ? painter->error.message : entry->error);
    const char *title = title_of_blank(viewer);
    return title ? draw_message(canvas, top, COLOR_ACCENT, title, painter->blank.message) : top;
}

void banners_draw(Viewer *viewer)
{
    static const SDL_Color *const COLORS[] = {[NOTICE_HINT] = &COLOR_TEXT,
                                              [NOTICE_NEWS] = &COLOR_TEXT,
                                              [NOTICE_WARNING] = &COLOR_ACCENT,
                                              [NOTICE_ERROR] = &COLOR_ERROR};
    Canvas *canvas = &viewer->canvas;
    double top = viewer->grid ? MARGIN : draw_problems(viewer, MARGIN);

    if (viewer->overlay && viewer->recovery.offered_until != 0)
        top = draw_message(canvas, top, COLOR_ACCENT, NULL,
                           "An earlier window left unsaved flames: Ctrl R brings them back");

    char progress[MESSAGE_SIZE];
    if (saving_progress(viewer, progress, sizeof progress))
        top = draw_message(canvas, top, COLOR_TEXT, NULL, progress);

    const Notice *notice = &viewer->notice;
    canvas->opacity = clamped((notice->until - seconds_now()) / FADE_SECONDS, 0, 1);
    if (canvas->opacity > 0 && (viewer->overlay || notice->kind != NOTICE_HINT))
        draw_message(canvas, top, *COLORS[notice->kind], NULL, notice->text);
    canvas->opacity = 1;
}

bool banners_update(Viewer *viewer)
{
    if (viewer->recovery.offered_until != 0 && seconds_now() > viewer->recovery.offered_until) {
        viewer->recovery.offered_until = 0;
        viewer->redraw = true;
    }
    Notice *notice = &viewer->notice;
    if (notice->until == 0)
        return false;
    double left = notice->until - seconds_now();
    viewer->redraw |= left < FADE_SECONDS;
    if (left <= 0)
        notice->until = 0;
    return true;
}
