/* Says why a picture is blank. */
#include "analysis/glance.h"
#include "base/doubles.h"
#include "base/integers.h"
#include "program/numbers.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A picture's detail is the number of pixels that differ from their left neighbours. A dot has
 * some tens of them, and more when density estimation spreads the points on their way to it. */
enum { DETAIL_OF_STRAYS = 16, DETAIL_OF_A_DOT = 2000, PIXELS_FOR_EACH_DETAIL = 25 };

/* A flame whose points all fall on this many pixels is a dot, or a few. */
enum { PIXELS_OF_DOTS = 9 };

typedef enum { SHOWS_UNKNOWN, SHOWS_BLACK, SHOWS_NOTHING, SHOWS_LITTLE, SHOWS_PLENTY } Content;

static Content content_of(const cuflame_image *image)
{
    size_t size = cuflame_pixel_size(image->format), row_size = size * (size_t)image->width;
    uint64_t pixels = (uint64_t)image->width * (uint64_t)image->height;
    uint64_t plenty = least(pixels / PIXELS_FOR_EACH_DETAIL, DETAIL_OF_A_DOT), detail = 0;
    for (int i = 0; i < image->height; i++) {
        /* From the middle on, where a picture is most likely to prove itself at once. */
        const char *row = (const char *)image->pixels +
                          row_size * (size_t)((i + image->height / 2) % image->height);
        if (memcmp(row, row + size, row_size - size) == 0)
            continue;
        for (size_t at = size; at < row_size; at += size)
            detail += memcmp(row + at - size, row + at, size) != 0;
        if (detail > plenty)
            return SHOWS_PLENTY;
    }
    if (detail > DETAIL_OF_STRAYS)
        return SHOWS_LITTLE;
    const char *bytes = image->pixels;
    bool black = bytes[0] == 0 && memcmp(bytes, bytes + 1, pixels * size - 1) == 0;
    return black ? SHOWS_BLACK : SHOWS_NOTHING;
}

/* Counts the pixels that the cloud hits, but stops once they are more than a few dots. */
static size_t pixels_hit(const Cloud *cloud, const cuflame_camera *camera, size_t *on_camera)
{
    double down = camera_bins_per_unit(camera, 1), across = down / camera->pixel_aspect;
    double c = cos(to_radians(camera->rotate)), s = sin(to_radians(camera->rotate));
    Place pixels[PIXELS_OF_DOTS + 1];
    size_t count = 0;
    *on_camera = 0;
    for (size_t i = 0; i < cloud->count; i++) {
        double x = cloud->x[i] - camera->center_x, y = cloud->y[i] - camera->center_y;
        Place pixel = {.x = floor(across * (c * x - s * y) + camera->width / 2.0),
                       .y = floor(down * (s * x + c * y) + camera->height / 2.0)};
        *on_camera += bounds_hold((cuflame_bounds){0, 0, camera->width - 1, camera->height - 1},
                                  pixel.x, pixel.y);
        size_t known = 0;
        while (known < count && (pixels[known].x != pixel.x || pixels[known].y != pixel.y))
            known++;
        if (known == count && count <= PIXELS_OF_DOTS)
            pixels[count++] = pixel;
    }
    return count;
}

static bool is_black(double red, double green, double blue)
{
    return fmax(red, fmax(green, blue)) < 0.5 / 255;
}

static bool is_black_on_black(const Cloud *cloud, const Flame *flame)
{
    for (size_t i = 0; i < cloud->count; i++) {
        Color color = palette_lookup(&flame->palette, cloud->color[i]);
        if (color.alpha > 0 && !is_black(color.red, color.green, color.blue))
            return false;
    }
    const double *background = flame->tone.background;
    return is_black(background[0], background[1], background[2]);
}

typedef struct {
    cuflame_blank_reason reason;
    const char *cause;
} Verdict;

static Verdict judge(const Glance *glance, const Flame *flame, Content content)
{
    if (flame->tone.brightness <= 0)
        return (Verdict){CUFLAME_BLANK_INVISIBLE, "its brightness is zero"};
    if (glance->fault)
        return (Verdict){glance->reason, glance->fault};
    const cuflame_camera *camera = &flame->camera;
    size_t on_camera, pixels = pixels_hit(&glance->cloud, camera, &on_camera);
    if (on_camera == 0 && content != SHOWS_LITTLE)
        return (Verdict){CUFLAME_BLANK_OFF_CAMERA,
                         "the flame is off camera; auto-framing would find it"};
    if (pixels <= PIXELS_OF_DOTS &&
        (double)camera->width * camera->height > PIXELS_OF_DOTS * PIXELS_FOR_EACH_DETAIL)
        return (Verdict){CUFLAME_BLANK_COLLAPSED,
                         "at this scale the flame has collapsed to a point, or to a few"};
    if (content != SHOWS_LITTLE && is_black_on_black(&glance->cloud, flame))
        return (Verdict){CUFLAME_BLANK_INVISIBLE, "its colours in the palette are all black"};
    if (content == SHOWS_BLACK)
        return (Verdict){CUFLAME_BLANK_INVISIBLE,
                         "it is too faint; raise its brightness, opacity or quality"};
    return (Verdict){CUFLAME_NOT_BLANK, NULL};
}

bool cuflame_flame_explain_blank(const cuflame_flame *flame, const cuflame_image *image,
                                 cuflame_blank *blank, cuflame_error *error)
{
    *blank = (cuflame_blank){.reason = CUFLAME_NOT_BLANK};
    Content content = image ? content_of(image) : SHOWS_UNKNOWN;
    if (content == SHOWS_PLENTY)
        return true;
    if (!cuflame_flame_validate(flame, error))
        return false;
    Glance glance;
    if (glance_open(&glance, flame, error)) {
        Verdict verdict = judge(&glance, flame, content);
        blank->reason = verdict.reason;
        if (verdict.cause)
            snprintf(blank->message, sizeof blank->message, "the picture is blank: %s",
                     verdict.cause);
    }
    return glance_close(&glance);
}
