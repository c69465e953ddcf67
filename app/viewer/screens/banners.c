/* Draws messages at the top of the window. */
#include "banners.h"

#include <math.h>

static const double MARGIN = 16, PADDING = 18, MAX_WIDTH = 720;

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
static const char *title_of_blank(const cuflame_blank *blank, bool shows_hints)
{
    switch (blank->reason) {
    case CUFLAME_NOT_BLANK:
        return NULL;
    case CUFLAME_BLANK_FEW_SAMPLES:
        return shows_hints ? "Few samples in view: press Q" : NULL;
    case CUFLAME_BLANK_OFF_CAMERA:
        return "Nothing in view: press A";
    default:
        return "Nothing to see";
    }
}

static double draw_problems(Canvas *canvas, double top, Banners banners)
{
    const LiveRender *live = &banners.view->live;
    const Document *document = banners.view->document;
    const cuflame_entry *entry = document_entry(document, document->selected);
    if (banners.file_problem)
        top = draw_message(canvas, top, COLOR_ERROR, "Showing the last good version",
                           banners.file_problem);
    if (!entry->flame || live->error.status != CUFLAME_OK)
        return draw_message(canvas, top, COLOR_ERROR, "This flame cannot be rendered",
                            entry->flame ? live->error.message : entry->error);
    if (live->is_past_precision && banners.shows_hints)
        return draw_message(canvas, top, COLOR_ACCENT, "The limit of double precision",
                            "The numbers have no more digits, so what is closer is only rounding");
    const char *title = title_of_blank(&live->blank, banners.shows_hints);
    return title ? draw_message(canvas, top, COLOR_ACCENT, title, live->blank.message) : top;
}

static double draw_progress(Canvas *canvas, double top, SaverProgress progress, bool waits_to_quit)
{
    char text[128];
    SDL_snprintf(text, sizeof text, "Saving a picture of %d \u00d7 %d: %d%%%s%s", progress.width,
                 progress.height, progress.percent,
                 progress.more_follow ? ", with more to follow" : "",
                 waits_to_quit ? ". Quit again to give it up." : "");
    return draw_message(canvas, top, COLOR_TEXT, NULL, text);
}

static void draw_toast(Canvas *canvas, double top, const Toast *toast)
{
    static const SDL_Color *const COLORS[] = {[TOAST_HINT] = &COLOR_TEXT,
                                              [TOAST_NEWS] = &COLOR_TEXT,
                                              [TOAST_WARNING] = &COLOR_ACCENT,
                                              [TOAST_ERROR] = &COLOR_ERROR};
    canvas->opacity = toast_opacity(toast);
    if (canvas->opacity > 0)
        draw_message(canvas, top, *COLORS[toast->kind], NULL, toast->text);
    canvas->opacity = 1;
}

void banners_draw(Canvas *canvas, Banners banners)
{
    double top = banners.view ? draw_problems(canvas, MARGIN, banners) : MARGIN;
    if (banners.shows_hints && banners.offers_recovery)
        top = draw_message(canvas, top, COLOR_ACCENT, NULL,
                           "An earlier window left unsaved flames: Ctrl R brings them back");
    if (saver_is_busy(banners.saver))
        top = draw_progress(canvas, top, saver_progress(banners.saver), banners.waits_to_quit);
    if (banners.shows_hints || banners.toast->kind != TOAST_HINT)
        draw_toast(canvas, top, banners.toast);
}
