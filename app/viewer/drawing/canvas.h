/* Draws boxes and text in the window. Lengths are in points, which a dense screen enlarges. */
#pragma once

#include "box.h"
#include "system_fonts.h"

static const SDL_Color COLOR_BACKDROP = {15, 15, 19, 255};
static const SDL_Color COLOR_PANEL = {24, 24, 30, 228};
static const SDL_Color COLOR_RAISED = {255, 255, 255, 30};
static const SDL_Color COLOR_TEXT = {242, 242, 246, 255};
static const SDL_Color COLOR_DIM = {160, 162, 175, 255};
static const SDL_Color COLOR_ACCENT = {255, 176, 72, 255};
static const SDL_Color COLOR_ERROR = {255, 122, 112, 255};

typedef struct {
    double size;
    bool bold;
    SDL_Color color;
    double anchor;    /* the part of the text that lies left of its x: 0, 0.5 or 1 */
    double max_width; /* longer text ends in an ellipsis; 0 for no limit */
} Pen;

enum { CANVAS_LABELS = 384, CANVAS_MAX_RADIUS = 64 };

typedef struct {
    char *text;
    Face face;
    int max_width;
    SDL_Texture *texture;
    int width, height;
    uint64_t last_use;
} Label;

typedef struct {
    SDL_Renderer *renderer;
    double scale; /* pixels a point */
    double width, height;
    double opacity;              /* of all that is drawn */
    bool is_muted;               /* nothing is drawn, though text is still measured */
    Label labels[CANVAS_LABELS]; /* the texts drawn lately */
    uint64_t label_uses;
    SDL_Texture *discs[CANVAS_MAX_RADIUS + 1]; /* by radius in pixels */
} Canvas;

void canvas_start(Canvas *canvas, SDL_Renderer *renderer);
void canvas_stop(Canvas *canvas);
/* Takes the window's size anew, too. */
void canvas_set_scale(Canvas *canvas, double scale);

SDL_Rect canvas_pixels(const Canvas *canvas, Box box);
/* Keeps what is drawn within a box, or with NULL within the canvas. */
void canvas_clip(Canvas *canvas, const Box *box);
void canvas_box(Canvas *canvas, Box box, double radius, SDL_Color color);
/* A box with a faint rim, which sets it off from a dark picture. */
void canvas_card(Canvas *canvas, Box box, double radius, SDL_Color color);
/* A card over all the rest, which is dimmed. */
void canvas_dialog(Canvas *canvas, Box box);
/* A groove that is filled from the left, to a share of its length. */
void canvas_meter(Canvas *canvas, Box box, double share, SDL_Color color);

/* One line, centred on `y`. Returns its width. */
double canvas_text(Canvas *canvas, double x, double y, Pen pen, const char *text);
double canvas_text_width(Canvas *canvas, Pen pen, const char *text);
/* Breaks text into lines of pen.max_width, from `top` down. Both return the height. */
double canvas_paragraph(Canvas *canvas, double x, double top, Pen pen, const char *text);
double canvas_paragraph_height(Canvas *canvas, Pen pen, const char *text);
/* The name of a key on a cap, centred on `y`. Returns its width. */
double canvas_key(Canvas *canvas, double x, double y, const char *name);
double canvas_key_width(Canvas *canvas, const char *name);
