/* Draws smooth lines, triangles and gradients. SDL's own lines are jagged, and its software
 * renderer puts the corners of triangles on whole pixels. */
#include "shapes.h"

#include "ranges.h"

#include <math.h>

/* A line's pixels are gathered by how much of each it covers, and drawn a shade at a time. */
enum { SHADES = 6, PIXELS_A_CALL = 256 };

typedef struct {
    Canvas *canvas;
    SDL_Color color;
    SDL_Point pixels[SHADES][PIXELS_A_CALL];
    int counts[SHADES];
} Ink;

static void take_color(Canvas *canvas, SDL_Color color)
{
    color = color_faded(color, canvas->opacity);
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
}

static void flush(Ink *ink, int shade)
{
    take_color(ink->canvas, color_faded(ink->color, (shade + 1.0) / SHADES));
    SDL_RenderDrawPoints(ink->canvas->renderer, ink->pixels[shade], ink->counts[shade]);
    ink->counts[shade] = 0;
}

static void cover(Ink *ink, SDL_Point pixel, double share)
{
    int shade = (int)(fmin(share, 1) * SHADES + 0.5) - 1;
    if (shade < 0)
        return;
    ink->pixels[shade][ink->counts[shade]++] = pixel;
    if (ink->counts[shade] == PIXELS_A_CALL)
        flush(ink, shade);
}

static cuflame_point in_pixels(const Canvas *canvas, cuflame_point point, bool transposes)
{
    double x = point.x * canvas->scale, y = point.y * canvas->scale;
    return transposes ? (cuflame_point){y, x} : (cuflame_point){x, y};
}

/* It walks along the longer side, which is x once a steep line is transposed. */
void canvas_line(Canvas *canvas, cuflame_point from, cuflame_point to, double width, double dash,
                 SDL_Color color)
{
    bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    cuflame_point a = in_pixels(canvas, from, is_steep), b = in_pixels(canvas, to, is_steep);
    cuflame_point end = in_pixels(canvas, (cuflame_point){canvas->width, canvas->height}, is_steep);
    double slope = (b.y - a.y) / (b.x - a.x), stretch = hypot(1, slope);
    if (canvas->is_muted || !isfinite(slope))
        return;
    double reach = stretch * width * canvas->scale / 2;
    Ink ink = {canvas, color, .counts = {0}};
    int last = (int)clamped(round(fmax(a.x, b.x)), 0, end.x);
    for (int x = (int)clamped(round(fmin(a.x, b.x)), 0, end.x); x < last; x++) {
        double middle = a.y + slope * (x + 0.5 - a.x), along = fabs(x - a.x) * stretch;
        if (dash > 0 && fmod(along / canvas->scale, 2 * dash) >= dash)
            continue;
        for (int y = (int)clamped(middle - reach, 0, end.y); y < fmin(middle + reach, end.y); y++)
            cover(&ink, is_steep ? (SDL_Point){y, x} : (SDL_Point){x, y},
                  fmin(y + 1, middle + reach) - fmax(y, middle - reach));
    }
    for (int shade = 0; shade < SHADES; shade++)
        flush(&ink, shade);
}

void canvas_triangle(Canvas *canvas, const cuflame_point corners[3], SDL_Color color)
{
    if (canvas->is_muted)
        return;
    take_color(canvas, color);
    for (int row = 0; row < canvas->height * canvas->scale; row++) {
        double y = (row + 0.5) / canvas->scale, left = HUGE_VAL, right = -HUGE_VAL;
        for (int i = 0; i < 3; i++) {
            cuflame_point a = corners[i], b = corners[(i + 1) % 3];
            if ((a.y <= y) == (b.y <= y))
                continue;
            double x = clamped(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), 0, canvas->width);
            left = fmin(left, round(x * canvas->scale));
            right = fmax(right, round(x * canvas->scale));
        }
        if (left < right)
            SDL_RenderFillRect(canvas->renderer,
                               &(SDL_Rect){(int)left, row, (int)(right - left), 1});
    }
}

void canvas_dot(Canvas *canvas, cuflame_point middle, double radius, SDL_Color color)
{
    if (box_holds(box_grown((Box){0, 0, canvas->width, canvas->height}, radius), middle.x,
                  middle.y))
        canvas_box(canvas, box_grown((Box){middle.x, middle.y, 0, 0}, radius), radius, color);
}

static Uint8 level_of(double share)
{
    return (Uint8)lround(255 * clamped(share, 0, 1));
}

SDL_Color color_of(const double rgb[3])
{
    return (SDL_Color){level_of(rgb[0]), level_of(rgb[1]), level_of(rgb[2]), SDL_ALPHA_OPAQUE};
}

SDL_Color color_faded(SDL_Color color, double opacity)
{
    color.a = level_of(color.a * opacity / 255);
    return color;
}

void canvas_gradient(Canvas *canvas, Box box, double (*rgb)[3], int count)
{
    SDL_Rect whole = canvas_pixels(canvas, box);
    for (int i = 0; i < count && !canvas->is_muted; i++) {
        int left = whole.w * i / count, right = whole.w * (i + 1) / count;
        take_color(canvas, color_of(rgb[i]));
        if (right > left)
            SDL_RenderFillRect(canvas->renderer,
                               &(SDL_Rect){whole.x + left, whole.y, right - left, whole.h});
    }
}
