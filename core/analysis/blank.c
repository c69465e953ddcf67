/* Says why a picture is blank, or nearly so. */
#include "analysis/quick_check.h"
#include "analysis/view.h"
#include "base/integers.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A picture's detail is the number of pixels that differ from their left neighbours. A dot has
 * some tens of them, and more when density estimation spreads the points on their way to it. */
enum { DETAIL_OF_STRAYS = 16, DETAIL_OF_A_DOT = 2000, PIXELS_FOR_EACH_DETAIL = 25 };

/* A flame whose points all fall on this many pixels is a dot, or a few. */
enum { PIXELS_OF_DOTS = 9 };

/* A view that gets less than this share of the samples, and less than one for each pixel, is thin
 * for the camera's sake and not for the quality's. */
static const double SMALL_SHARE = 0.01;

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
static size_t pixels_hit(const Cloud *cloud, const CameraMap *view, size_t *on_camera)
{
    Position pixels[PIXELS_OF_DOTS + 1];
    size_t count = 0;
    *on_camera = 0;
    for (size_t i = 0; i < cloud->count; i++) {
        Position pixel = view_pixel(view, cloud->x[i], cloud->y[i]);
        *on_camera += view_holds(view, pixel);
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

static Verdict judge(const QuickCheck *check, const Flame *flame, Content content, bool is_aimed)
{
    if (flame->tone.brightness <= 0)
        return (Verdict){CUFLAME_BLANK_INVISIBLE, "its brightness is zero"};
    if (check->fault)
        return (Verdict){check->reason, check->fault};
    const cuflame_camera *camera = &flame->camera;
    CameraMap view = camera_map_of(camera);
    size_t on_camera, pixels = pixels_hit(&check->cloud, &view, &on_camera);
    bool is_unseen = on_camera == 0 && content != SHOWS_LITTLE && !is_aimed;
    if (is_unseen && view_adjoins(&view, &check->cloud))
        return (Verdict){CUFLAME_BLANK_FEW_SAMPLES,
                         "the view is on the flame, but so small a part of it that few samples or "
                         "none reach it; zoom out, or raise the quality"};
    if (is_unseen)
        return (Verdict){CUFLAME_BLANK_OFF_CAMERA,
                         "the flame is off camera; auto-framing would find it"};
    if (pixels <= PIXELS_OF_DOTS &&
        (double)camera->width * camera->height > PIXELS_OF_DOTS * PIXELS_FOR_EACH_DETAIL)
        return (Verdict){CUFLAME_BLANK_COLLAPSED,
                         "at this scale the flame has collapsed to a point, or to a few"};
    if (content != SHOWS_LITTLE && is_black_on_black(&check->cloud, flame))
        return (Verdict){CUFLAME_BLANK_INVISIBLE, "its colours in the palette are all black"};
    if (content == SHOWS_BLACK)
        return (Verdict){CUFLAME_BLANK_INVISIBLE,
                         is_aimed ? "this close it is too faint, or no sample reaches it; try "
                                    "auto-exposure, a higher quality or another centre"
                                  : "it is too faint; raise its brightness, opacity or quality"};
    if (is_aimed && content == SHOWS_NOTHING)
        return (Verdict){CUFLAME_BLANK_INVISIBLE,
                         "this close it is of one colour; auto-exposure may show more"};
    return (Verdict){CUFLAME_NOT_BLANK, NULL};
}

static bool explain_emptiness(const Flame *flame, Content content, bool is_aimed,
                              cuflame_blank *blank, cuflame_error *error)
{
    QuickCheck check;
    if (quick_check_open(&check, flame, error)) {
        Verdict verdict = judge(&check, flame, content, is_aimed);
        blank->reason = verdict.reason;
        if (verdict.cause)
            snprintf(blank->message, sizeof blank->message, "the picture is blank: %s",
                     verdict.cause);
    }
    return quick_check_close(&check);
}

static void explain_thinness(const Flame *flame, cuflame_blank *blank)
{
    double pixels = (double)flame->camera.width * flame->camera.height;
    double share = fmin(pixels / flame_samples(flame), SMALL_SHARE);
    if (!view_gets_less(flame, share))
        return;
    blank->reason = CUFLAME_BLANK_FEW_SAMPLES;
    snprintf(blank->message, sizeof blank->message,
             "the picture is thin: few samples reach the view, under 1 in %.0f; zoom out, or raise "
             "the quality",
             1 / share);
}

bool cuflame_flame_explain_sampled(const cuflame_flame *flame, const cuflame_image *image,
                                   cuflame_sampler used, cuflame_blank *blank, cuflame_error *error)
{
    bool is_aimed = used == CUFLAME_SAMPLER_AIMED;
    *blank = (cuflame_blank){.reason = CUFLAME_NOT_BLANK};
    if (!cuflame_flame_validate(flame, error))
        return false;
    Content content = image ? content_of(image) : SHOWS_UNKNOWN;
    if (content != SHOWS_PLENTY && !explain_emptiness(flame, content, is_aimed, blank, error))
        return false;
    if (blank->reason == CUFLAME_NOT_BLANK && !is_aimed)
        explain_thinness(flame, blank);
    return true;
}

bool cuflame_flame_explain_blank(const cuflame_flame *flame, const cuflame_image *image,
                                 cuflame_blank *blank, cuflame_error *error)
{
    return cuflame_flame_explain_sampled(flame, image, CUFLAME_SAMPLER_PLAIN, blank, error);
}
