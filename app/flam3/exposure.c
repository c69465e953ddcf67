#include "exposure.h"

#include "interrupt.h"

#include <math.h>
#include <string.h>

enum { PALETTE_ROWS = 100 }; /* flam3's */

typedef struct {
    const Settings *settings;
    const cuflame_render_options *options;
    Shot *shot;
    RowChoice rows;
    int next_row;
} Pass;

/* An opaque picture is developed without alpha, for that is what lays it over the background. */
static cuflame_pixel_format developed_format(const Settings *settings, const cuflame_image *image)
{
    if (settings->transparency.value)
        return image->format;
    return image->format == CUFLAME_RGBA16 ? CUFLAME_RGB16 : CUFLAME_RGB8;
}

static inline void add_opaque_alpha(char *to, const char *from, size_t width, size_t sample_size)
{
    for (size_t x = 0; x < width; x++) {
        memcpy(to + 4 * x * sample_size, from + 3 * x * sample_size, 3 * sample_size);
        memset(to + (4 * x + 3) * sample_size, 0xff, sample_size);
    }
}

static char *row_of(const cuflame_image *image, int y)
{
    size_t row_size = (size_t)image->width * cuflame_pixel_size(image->format);
    return (char *)image->pixels + (size_t)y * row_size;
}

static bool take_rows(void *user, const cuflame_image *rows, cuflame_error *error)
{
    (void)error;
    Pass *pass = user;
    const cuflame_image *image = pass->shot->image;
    size_t width = (size_t)rows->width;
    for (int y = 0; y < rows->height; y++, pass->next_row++) {
        if (pass->rows == (pass->next_row % 2 ? EVEN_ROWS : ODD_ROWS))
            continue;
        char *to = row_of(image, pass->next_row);
        if (rows->format == image->format)
            memcpy(to, row_of(rows, y), width * cuflame_pixel_size(rows->format));
        else if (rows->format == CUFLAME_RGB8)
            add_opaque_alpha(to, row_of(rows, y), width, 1);
        else
            add_opaque_alpha(to, row_of(rows, y), width, 2);
    }
    return true;
}

static bool show_progress(void *user, double share)
{
    const Pass *pass = user;
    if (pass->rows != ALL_ROWS)
        share = (share + (pass->rows == ODD_ROWS)) / 2;
    if (pass->settings->verbose.value)
        progress_show(pass->shot->path, share, pass->shot->started);
    return !interrupted();
}

/* The lowest memory limit that has room for a strip of this many rows. */
static uint64_t memory_for_rows(cuflame_device *device, const cuflame_print *print, int rows)
{
    cuflame_flame *strip = allocated(cuflame_flame_copy(print->flame));
    cuflame_flame_camera(strip)->height = rows;
    uint64_t too_little = 0, enough = cuflame_device_describe(device)->memory;
    while (enough - too_little > 1) {
        uint64_t bytes = too_little + (enough - too_little) / 2;
        cuflame_device_limit_memory(device, bytes);
        *(cuflame_render_fits(device, strip, print->format, NULL) ? &enough : &too_little) = bytes;
    }
    cuflame_flame_free(strip);
    return enough;
}

/* 0 is no limit. flam3's `use_mem` leaves out what a program needs whatever the picture's size. */
static uint64_t memory_limit(cuflame_device *device, const cuflame_print *print, const Pass *pass)
{
    int strips = (int)pass->settings->nstrips.value, height = pass->shot->image->height;
    if (pass->settings->nstrips.given)
        return strips > 1 ? memory_for_rows(device, print, (height + strips - 1) / strips) : 0;
    if (pass->settings->use_mem.given)
        return memory_for_rows(device, print, 1) + (uint64_t)pass->settings->use_mem.value;
    return 0;
}

static bool expose_on(void *user, cuflame_device *device, cuflame_error *error)
{
    Pass *pass = user;
    Shot *shot = pass->shot;
    pass->next_row = 0;
    cuflame_print print = {.flame = shot->animation ? NULL : shot->flame,
                           .animation = shot->animation,
                           .time = shot->time + (pass->rows == ODD_ROWS ? 0.5 : 0),
                           .format = developed_format(pass->settings, shot->image),
                           .take_rows = take_rows,
                           .progress = show_progress,
                           .user = pass};
    cuflame_device_limit_memory(device, memory_limit(device, &print, pass));
    cuflame_print_result result;
    if (!cuflame_render_strips(device, &print, pass->options, &result, error))
        return false;
    shot->samples += result.status.samples;
    shot->escaped = result.status.escaped;
    if (result.strips > 1 && pass->settings->verbose.value)
        message("%s took %d strips", shot->path, result.strips);
    return true;
}

bool shot_expose(Session *session, Shot *shot, RowChoice rows, cuflame_error *error)
{
    Pass pass = {&session->settings, &session->options, shot, rows, 0};
    return engine_run(&session->engine, expose_on, &pass, error);
}

void shot_insert_palette(const Shot *shot)
{
    const cuflame_image *image = shot->image;
    size_t pixel_size = cuflame_pixel_size(image->format);
    for (int x = 0; x < image->width; x++) {
        double rgba[4] = {[3] = 1};
        cuflame_flame_palette_color(shot->flame, (double)x / image->width, rgba);
        uint8_t narrow[4];
        uint16_t wide[4];
        for (int c = 0; c < 4; c++) {
            double level = fmin(fmax(rgba[c], 0), 1);
            narrow[c] = (uint8_t)lround(level * UINT8_MAX);
            wide[c] = (uint16_t)lround(level * UINT16_MAX);
        }
        memcpy(row_of(image, 0) + (size_t)x * pixel_size,
               image->format == CUFLAME_RGBA16 ? (void *)wide : narrow, pixel_size);
    }
    for (int y = 1; y < PALETTE_ROWS && y < image->height; y++)
        memcpy(row_of(image, y), row_of(image, 0), (size_t)image->width * pixel_size);
}
