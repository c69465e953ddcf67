/* Draws what lies over the picture. */
#include "overlay.h"

#include "shapes.h"

#include <math.h>

static const double MARGIN = 16, PADDING = 16, RADIUS = 12, CARD_HEIGHT = 60;
static const double TIMELINE_HEIGHT = 40, TIMELINE_LABEL = 190, DEPTH_HEIGHT = 34, GAP = 10;
static const double QUALITY_WIDTH = 136, SPEED_WIDTH = 96;

static bool has_panels(const Window *window)
{
    return window->panelling.bottom > 0;
}

/* Dims what the window shows beyond the flame's own picture. */
static void draw_frame(Canvas *canvas, const cuflame_camera *camera)
{
    double scale = fmin(canvas->width / camera->width, canvas->height / camera->height);
    double side = (canvas->width - scale * camera->width) / 2;
    double top = (canvas->height - scale * camera->height) / 2;
    if (fmax(side, top) < 2)
        return;
    Box band = side > top ? (Box){0, 0, side, canvas->height} : (Box){0, 0, canvas->width, top};
    Box line = side > top ? (Box){side, 0, 1, canvas->height} : (Box){0, top, canvas->width, 1};
    for (int i = 0; i < 2; i++) {
        canvas_box(canvas, band, 0, (SDL_Color){0, 0, 0, 130});
        canvas_box(canvas, line, 0, COLOR_RAISED);
        band.x = canvas->width - band.width;
        band.y = canvas->height - band.height;
        line.x = canvas->width - line.x - line.width;
        line.y = canvas->height - line.y - line.height;
    }
}

static void draw_name(Canvas *canvas, const Document *document, const cuflame_camera *camera,
                      double room)
{
    FlameId id = document->selected;
    char size[48] = "", details[512];
    if (camera)
        SDL_snprintf(size, sizeof size, "  \u00b7  %d \u00d7 %d", camera->width, camera->height);
    SDL_snprintf(details, sizeof details, "%d of %d%s%s  \u00b7  %s",
                 document_number(document, id) + 1, document_count(document), size,
                 document_version(document, id)->edited ? "  \u00b7  edited" : "",
                 document->packs[id.pack].title);

    const char *name = document_name(document, id);
    Pen large = {16, true, COLOR_TEXT, 0, room - 2 * PADDING};
    Pen small = {12, false, COLOR_DIM, 0, room - 2 * PADDING};
    double width =
        fmax(canvas_text_width(canvas, large, name), canvas_text_width(canvas, small, details));
    Box card = {MARGIN, canvas->height - MARGIN - CARD_HEIGHT, width + 2 * PADDING, CARD_HEIGHT};
    canvas_card(canvas, card, RADIUS, COLOR_PANEL);
    canvas_text(canvas, card.x + PADDING, card.y + 21, large, name);
    canvas_text(canvas, card.x + PADDING, card.y + 42, small, details);
}

static void draw_figure(Canvas *canvas, double x, double top, const char *name, const char *value)
{
    canvas_text(canvas, x, top + 18, (Pen){10, true, COLOR_DIM, 0, 0}, name);
    canvas_text(canvas, x, top + 36, (Pen){13, false, COLOR_TEXT, 0, 0}, value);
}

Figure quality_text(const LiveRender *live)
{
    double wanted = cuflame_flame_sampling(live->flame)->quality;
    Figure figure = {"draft"};
    if (live->phase == PHASE_DONE)
        SDL_snprintf(figure.text, sizeof figure.text, "%.0f, done", live->quality);
    else if (live->quality >= wanted)
        SDL_snprintf(figure.text, sizeof figure.text, "%.0f, refining", floor(live->quality));
    else if (live->quality > 0)
        SDL_snprintf(figure.text, sizeof figure.text, "%.0f of %.0f", floor(live->quality), wanted);
    return figure;
}

static void draw_quality(Canvas *canvas, double x, double top, const LiveRender *live)
{
    draw_figure(canvas, x, top, "QUALITY", quality_text(live).text);
    canvas_meter(canvas, (Box){x, top + 48, QUALITY_WIDTH - 22, 3},
                 live->quality / cuflame_flame_sampling(live->flame)->quality,
                 live->phase == PHASE_DONE ? COLOR_DIM : COLOR_ACCENT);
}

Figure speed_text(const cuflame_render_status *status)
{
    double rate = (double)status->samples / status->iterate_seconds;
    Figure figure = {""};
    if (rate >= 1e9)
        SDL_snprintf(figure.text, sizeof figure.text, "%.1f G/s", rate / 1e9);
    else if (rate > 0)
        SDL_snprintf(figure.text, sizeof figure.text, "%.*f M/s", rate < 1e7, rate / 1e6);
    return figure;
}

/* Returns the width that it takes, which is none if the window is too narrow. */
static double draw_figures(Canvas *canvas, const LiveRender *live)
{
    char device[64];
    SDL_snprintf(device, sizeof device, "%s%s%s, %s", live->device.name, live->on_gpu ? ", " : "",
                 live->on_gpu ? dispatch_name(live->status.dispatch) : "",
                 precision_name(live->status.precision));
    double width = 2 * PADDING + QUALITY_WIDTH + SPEED_WIDTH + (live->on_gpu ? 160 : 80);
    if (!live->flame || live->status.samples == 0 || canvas->width < width + 240)
        return 0;

    Box card = {canvas->width - MARGIN - width, canvas->height - MARGIN - CARD_HEIGHT, width,
                CARD_HEIGHT};
    canvas_card(canvas, card, RADIUS, COLOR_PANEL);
    double x = card.x + PADDING;
    draw_quality(canvas, x, card.y, live);
    draw_figure(canvas, x + QUALITY_WIDTH, card.y, "ITERATIONS", speed_text(&live->status).text);
    draw_figure(canvas, x + QUALITY_WIDTH + SPEED_WIDTH, card.y, "DEVICE", device);
    return width + MARGIN;
}

static void format_depth(char *text, size_t size, double depth)
{
    /* To two digits first, so that 9.99e8 does not become 10.0e8. */
    double power = floor(log10(depth / 0.995));
    if (depth < 0.01 || depth >= 1e5)
        SDL_snprintf(text, size, "%.1fe%.0f", depth / pow(10, power), power);
    else
        SDL_snprintf(text, size, "%.*f", depth < 10 ? 2 : 0, depth);
}

/* Above `bottom`, unless the view is the flame's own and nothing special is done for it. */
static void draw_depth(Canvas *canvas, const FlameView *view, double bottom)
{
    const LiveRender *live = &view->live;
    double depth = flame_view_depth(view);
    bool exposes = live->exposing.share > 0;
    if (!live->flame || (fabs(depth - 1) < 0.005 && !live->is_aimed && !exposes))
        return;
    char number[32], zoom[48], notes[160];
    format_depth(number, sizeof number, depth);
    SDL_snprintf(zoom, sizeof zoom, "Zoom %s\u00d7", number);
    const char *sampler = live->is_aimed    ? "  \u00b7  aimed"
                          : live->why_plain ? "  \u00b7  not aimed: "
                                            : "";
    SDL_snprintf(notes, sizeof notes, "%s%s%s", exposes ? "  \u00b7  auto-exposed" : "", sampler,
                 !live->is_aimed && live->why_plain ? live->why_plain : "");
    Pen large = {13, true, live->is_past_precision ? COLOR_ACCENT : COLOR_TEXT, 0, 0};
    double width = canvas_text_width(canvas, large, zoom);
    Pen small = {12, false, COLOR_DIM, 0, fmax(canvas->width - 2 * (MARGIN + PADDING) - width, 1)};
    width += canvas_text_width(canvas, small, notes);
    Box card = {MARGIN, bottom - DEPTH_HEIGHT, width + 2 * PADDING, DEPTH_HEIGHT};
    canvas_card(canvas, card, RADIUS, COLOR_PANEL);
    double x = card.x + PADDING, y = card.y + card.height / 2;
    canvas_text(canvas, x + canvas_text(canvas, x, y, large, zoom), y, small, notes);
}

/* Returns its left edge. */
static double draw_key_hint(Canvas *canvas, double right, const char *key, const char *meaning)
{
    Pen pen = {.size = 12, .color = COLOR_DIM};
    double width = canvas_key_width(canvas, key) + canvas_text_width(canvas, pen, meaning) + 24;
    Box card = {right - width, MARGIN, width, 34};
    canvas_card(canvas, card, 9, COLOR_PANEL);
    double x = card.x + 6, y = card.y + card.height / 2;
    canvas_text(canvas, x + canvas_key(canvas, x, y, key) + 8, y, pen, meaning);
    return card.x;
}

/* ---- The timeline ---- */

static Box timeline_card(const Window *window)
{
    double scale = window->canvas.scale, cards = has_panels(window) ? 0 : CARD_HEIGHT + GAP;
    return (Box){MARGIN, window->stage.h / scale - MARGIN - cards - TIMELINE_HEIGHT,
                 window->stage.w / scale - 2 * MARGIN, TIMELINE_HEIGHT};
}

Box overlay_play_button(const Window *window)
{
    Box card = timeline_card(window);
    return (Box){card.x, card.y, TIMELINE_HEIGHT + 8, card.height};
}

Box overlay_track(const Window *window)
{
    Box card = timeline_card(window);
    double left = overlay_play_button(window).width;
    return (Box){card.x + left, card.y, card.width - left - TIMELINE_LABEL, card.height};
}

static void draw_play_button(Canvas *canvas, Box button, bool playing)
{
    const double size = 14, x = button.x + PADDING + 1, y = button.y + (button.height - size) / 2;
    if (playing) {
        canvas_box(canvas, (Box){x, y, 4, size}, 1, COLOR_TEXT);
        canvas_box(canvas, (Box){x + 8, y, 4, size}, 1, COLOR_TEXT);
        return;
    }
    canvas_triangle(canvas,
                    (cuflame_point[]){{x, y}, {x + 0.9 * size, y + size / 2}, {x, y + size}},
                    COLOR_TEXT);
}

static void draw_timeline(Canvas *canvas, const Window *window, const Timeline *timeline)
{
    static const char *const KINDS[] = {[CUFLAME_ANIMATE_KEYS] = "Keys",
                                        [CUFLAME_ANIMATE_LOOP] = "Loop",
                                        [CUFLAME_ANIMATE_MORPH] = "Morph"};
    Box card = timeline_card(window), track = overlay_track(window);
    canvas_card(canvas, card, RADIUS, COLOR_PANEL);
    draw_play_button(canvas, overlay_play_button(window), timeline->playing);

    double y = card.y + card.height / 2, share = timeline_share(timeline);
    canvas_meter(canvas, (Box){track.x, y - 2, track.width, 4}, share, COLOR_ACCENT);
    canvas_box(canvas, box_grown((Box){track.x + share * track.width, y, 0, 0}, 7), 7, COLOR_TEXT);

    char frame[32];
    SDL_snprintf(frame, sizeof frame, "frame %d", timeline_frame(timeline));
    double x = track.x + track.width + 22;
    canvas_text(canvas, x, y, (Pen){13, true, COLOR_TEXT, 0, 0}, KINDS[timeline->kind]);
    canvas_text(canvas, card.x + card.width - PADDING, y, (Pen){13, false, COLOR_DIM, 1, 0}, frame);
}

void overlay_draw(Canvas *canvas, const FlameView *view)
{
    cuflame_flame *flame = flame_view_copy(view);
    const cuflame_camera *camera = flame ? cuflame_flame_camera(flame) : NULL;
    if (camera)
        draw_frame(canvas, camera);
    if (!has_panels(view->window)) {
        double room = canvas->width - 2 * MARGIN - draw_figures(canvas, &view->live);
        draw_name(canvas, view->document, camera, room);
        double left = draw_key_hint(canvas, canvas->width - MARGIN, "H", "Keys");
        draw_key_hint(canvas, left - GAP, "Enter", "Edit");
    }
    if (view->timeline.animation)
        draw_timeline(canvas, view->window, &view->timeline);
    Box timeline = timeline_card(view->window);
    draw_depth(canvas, view, timeline.y + (view->timeline.animation ? -GAP : timeline.height));
    cuflame_flame_free(flame);
}
