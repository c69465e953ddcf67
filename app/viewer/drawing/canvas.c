/* Draws boxes and text in the window. */
#include "canvas.h"

#include "allocation.h"
#include "macros.h"
#include "ranges.h"
#include "surface.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char ELLIPSIS[] = "...";
static const double LINE_SPACING = 1.5, KEY_HEIGHT = 22, KEY_TEXT = 12;
enum { MAX_LINE_BYTES = 512 };

static int pixels(const Canvas *canvas, double points)
{
    return (int)lround(points * canvas->scale);
}

static Uint8 alpha(const Canvas *canvas, SDL_Color color)
{
    return (Uint8)(color.a * canvas->opacity);
}

static void tint(const Canvas *canvas, SDL_Texture *texture, SDL_Color color)
{
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, alpha(canvas, color));
}

static SDL_Texture *texture_from(const Canvas *canvas, SDL_Surface *surface)
{
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

/* ---- Boxes ---- */

SDL_Rect canvas_pixels(const Canvas *canvas, Box box)
{
    return (SDL_Rect){pixels(canvas, box.x), pixels(canvas, box.y), pixels(canvas, box.width),
                      pixels(canvas, box.height)};
}

void canvas_clip(Canvas *canvas, const Box *box)
{
    SDL_Rect rect = box ? canvas_pixels(canvas, *box) : (SDL_Rect){0};
    if (!canvas->is_muted)
        SDL_RenderSetClipRect(canvas->renderer, box ? &rect : NULL);
}

static SDL_Texture *disc(Canvas *canvas, int radius)
{
    if (!canvas->discs[radius]) {
        SDL_Surface *surface = surface_new(2 * radius, 2 * radius);
        SDL_FillRect(surface, NULL, 0xffffffff);
        surface_round_corners(surface, radius);
        canvas->discs[radius] = texture_from(canvas, surface);
    }
    return canvas->discs[radius];
}

void canvas_box(Canvas *canvas, Box box, double radius, SDL_Color color)
{
    if (canvas->is_muted)
        return;
    SDL_Rect whole = canvas_pixels(canvas, box);
    int r = SDL_min(pixels(canvas, radius), CANVAS_MAX_RADIUS);
    r = SDL_min(r, SDL_min(whole.w, whole.h) / 2);
    const SDL_Rect bands[] = {{whole.x + r, whole.y, whole.w - 2 * r, r},
                              {whole.x, whole.y + r, whole.w, whole.h - 2 * r},
                              {whole.x + r, whole.y + whole.h - r, whole.w - 2 * r, r}};
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, alpha(canvas, color));
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        if (!SDL_RectEmpty(&bands[i]))
            SDL_RenderFillRect(canvas->renderer, &bands[i]);

    for (int corner = 0; r > 0 && corner < 4; corner++) {
        int right = corner & 1, low = corner >> 1;
        SDL_Rect place = {whole.x + right * (whole.w - r), whole.y + low * (whole.h - r), r, r};
        tint(canvas, disc(canvas, r), color);
        SDL_RenderCopy(canvas->renderer, disc(canvas, r), &(SDL_Rect){right * r, low * r, r, r},
                       &place);
    }
}

void canvas_card(Canvas *canvas, Box box, double radius, SDL_Color color)
{
    canvas_box(canvas, box_grown(box, 1), radius + 1, COLOR_RAISED);
    canvas_box(canvas, box, radius, color);
}

void canvas_dialog(Canvas *canvas, Box box)
{
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0, (SDL_Color){0, 0, 0, 120});
    canvas_card(canvas, box, 16, (SDL_Color){22, 22, 28, 246});
}

void canvas_meter(Canvas *canvas, Box box, double share, SDL_Color color)
{
    canvas_box(canvas, box, box.height / 2, COLOR_RAISED);
    box.width *= clamped(share, 0, 1);
    canvas_box(canvas, box, box.height / 2, color);
}

/* ---- Text ---- */

static Face face_of(const Canvas *canvas, Pen pen)
{
    return (Face){SDL_max(1, pixels(canvas, pen.size)), pen.bold};
}

/* Where the UTF-8 character that holds this byte begins. */
static size_t character_start(const char *text, size_t byte)
{
    while (byte > 0 && (text[byte] & 0xc0) == 0x80)
        byte--;
    return byte;
}

static void copy_start(char line[MAX_LINE_BYTES], const char *text, size_t length, const char *tail)
{
    SDL_snprintf(line, MAX_LINE_BYTES, "%.*s%s", (int)character_start(text, length), text, tail);
}

/* How many bytes of the text fit into a width in pixels, with `tail` after them. */
static size_t fitting_length(Face face, int width, const char *text, const char *tail)
{
    size_t fits = 0, too_long = strnlen(text, MAX_LINE_BYTES - sizeof ELLIPSIS) + 1;
    for (size_t length = too_long - 1; fits + 1 < too_long; length = (fits + too_long) / 2) {
        char line[MAX_LINE_BYTES];
        copy_start(line, text, length, tail);
        *(system_fonts_measure(face, line) <= width ? &fits : &too_long) = length;
    }
    return character_start(text, fits);
}

static void label_release(Label *label)
{
    if (label->texture)
        SDL_DestroyTexture(label->texture);
    free(label->text);
}

static Label label_new(Canvas *canvas, Face face, int max_width, const char *text)
{
    char line[MAX_LINE_BYTES];
    size_t length = fitting_length(face, max_width, text, "");
    if (text[length])
        copy_start(line, text, fitting_length(face, max_width, text, ELLIPSIS), ELLIPSIS);
    else
        copy_start(line, text, length, "");

    Label label = {.text = copy_text(text), .face = face, .max_width = max_width};
    SDL_Surface *surface = system_fonts_draw(face, line);
    if (surface) {
        label.width = surface->w;
        label.height = surface->h;
        label.texture = texture_from(canvas, surface);
    }
    return label;
}

static const Label *label_for(Canvas *canvas, Pen pen, const char *text)
{
    Face face = face_of(canvas, pen);
    int max_width = pen.max_width != 0 ? pixels(canvas, pen.max_width) : SDL_MAX_SINT32;
    Label *found = NULL, *oldest = canvas->labels;
    for (Label *label = canvas->labels; !found && label < canvas->labels + CANVAS_LABELS; label++) {
        if (label->text && label->face.size == face.size && label->face.bold == face.bold &&
            label->max_width == max_width && strcmp(label->text, text) == 0)
            found = label;
        else if (label->last_use < oldest->last_use)
            oldest = label;
    }
    if (!found) {
        found = oldest;
        label_release(found);
        *found = label_new(canvas, face, max_width, text);
    }
    found->last_use = ++canvas->label_uses;
    return found;
}

double canvas_text_width(Canvas *canvas, Pen pen, const char *text)
{
    return label_for(canvas, pen, text)->width / canvas->scale;
}

double canvas_text(Canvas *canvas, double x, double y, Pen pen, const char *text)
{
    const Label *label = label_for(canvas, pen, text);
    SDL_Rect place = {pixels(canvas, x) - (int)(pen.anchor * label->width),
                      pixels(canvas, y) - label->height / 2, label->width, label->height};
    if (label->texture && !canvas->is_muted) {
        tint(canvas, label->texture, pen.color);
        SDL_RenderCopy(canvas->renderer, label->texture, NULL, &place);
    }
    return label->width / canvas->scale;
}

/* Copies the first line of a paragraph and returns the rest. */
static const char *break_line(Canvas *canvas, Pen pen, const char *text, char line[MAX_LINE_BYTES])
{
    int width = pixels(canvas, pen.max_width);
    size_t length = fitting_length(face_of(canvas, pen), width, text, "");
    const char *space = text[length] ? memrchr(text, ' ', length + 1) : NULL;
    if (space)
        length = (size_t)(space - text);
    copy_start(line, text, length, "");
    return length == 0 && !space ? "" : text + length + (space != NULL);
}

double canvas_paragraph_height(Canvas *canvas, Pen pen, const char *text)
{
    double height = 0;
    for (char line[MAX_LINE_BYTES]; *text; height += LINE_SPACING * pen.size)
        text = break_line(canvas, pen, text, line);
    return height;
}

double canvas_paragraph(Canvas *canvas, double x, double top, Pen pen, const char *text)
{
    double height = 0;
    for (char line[MAX_LINE_BYTES]; *text; height += LINE_SPACING * pen.size) {
        text = break_line(canvas, pen, text, line);
        canvas_text(canvas, x, top + height + LINE_SPACING * pen.size / 2, pen, line);
    }
    return height;
}

double canvas_key_width(Canvas *canvas, const char *name)
{
    return fmax(KEY_HEIGHT, canvas_text_width(canvas, (Pen){.size = KEY_TEXT}, name) + 14);
}

double canvas_key(Canvas *canvas, double x, double y, const char *name)
{
    double width = canvas_key_width(canvas, name);
    canvas_box(canvas, (Box){x, y - KEY_HEIGHT / 2, width, KEY_HEIGHT}, 5, COLOR_RAISED);
    canvas_text(canvas, x + width / 2, y, (Pen){KEY_TEXT, false, COLOR_TEXT, 0.5, 0}, name);
    return width;
}

/* ---- The canvas ---- */

void canvas_start(Canvas *canvas, SDL_Renderer *renderer)
{
    *canvas = (Canvas){.renderer = renderer, .opacity = 1};
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

/* The discs go with the renderer. */
void canvas_stop(Canvas *canvas)
{
    for (int i = 0; i < CANVAS_LABELS; i++)
        label_release(&canvas->labels[i]);
}

void canvas_set_scale(Canvas *canvas, double scale)
{
    int width, height;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    canvas->scale = scale;
    canvas->width = width / scale;
    canvas->height = height / scale;
}
