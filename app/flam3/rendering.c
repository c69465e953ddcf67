#include "rendering.h"

#include <math.h>
#include <string.h>

enum { PALETTE_ROWS = 100 }; /* flam3's */
enum { BIN_BYTES = 32 };     /* four sums of 64 bits */

typedef struct {
    const Settings *settings;
    Rendition *rendition;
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
    const cuflame_image *image = pass->rendition->image;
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

static void begin_again(void *user)
{
    Pass *pass = user;
    pass->next_row = 0;
}

static bool show_progress(void *user, double share)
{
    const Pass *pass = user;
    if (pass->rows != ALL_ROWS)
        share = (share + (pass->rows == ODD_ROWS)) / 2;
    if (pass->settings->verbose.value)
        progress_show(pass->rendition->path, share, pass->rendition->started);
    return true;
}

/* `use_mem` is for the histogram alone, as in flam3, and not for what any render needs. */
static int strips_asked(const Settings *settings, const Rendition *rendition)
{
    if (settings->nstrips.given)
        return (int)settings->nstrips.value;
    if (!settings->use_mem.given)
        return 1;
    double side = cuflame_flame_sampling(rendition->flame)->supersample;
    double row_bytes = BIN_BYTES * side * side * rendition->image->width;
    return (int)ceil(rendition->image->height /
                     fmax(floor(settings->use_mem.value / row_bytes), 1));
}

static cuflame_request *request_of(const Session *session, Pass *pass)
{
    const Rendition *rendition = pass->rendition;
    cuflame_request *request = request_new(&session->render);
    if (rendition->animation)
        cuflame_request_set_animation(request, rendition->animation,
                                      rendition->time + (pass->rows == ODD_ROWS ? 0.5 : 0));
    else
        cuflame_request_set_flame(request, rendition->flame);
    cuflame_request_set_format(request, developed_format(pass->settings, rendition->image));
    cuflame_request_set_strips(request, strips_asked(pass->settings, rendition));
    cuflame_request_set_rows(request, take_rows, begin_again, pass);
    cuflame_request_set_progress(request, show_progress, pass);
    return request;
}

bool rendition_render(Session *session, Rendition *rendition, RowChoice rows, cuflame_error *error)
{
    Pass pass = {&session->settings, rendition, rows, 0};
    cuflame_request *request = request_of(session, &pass);
    cuflame_result *result;
    bool made = cuflame_request_run(request, session->devices, &result, error);
    if (made) {
        rendition->samples += cuflame_result_status(result).samples;
        rendition->escaped = cuflame_result_status(result).escaped;
        if (cuflame_result_strips(result) > 1 && session->settings.verbose.value)
            message("%s took %d strips", rendition->path, cuflame_result_strips(result));
    }
    cuflame_result_free(result);
    cuflame_request_free(request);
    return made;
}

void rendition_insert_palette(const Rendition *rendition)
{
    const cuflame_image *image = rendition->image;
    size_t pixel_size = cuflame_pixel_size(image->format);
    for (int x = 0; x < image->width; x++) {
        double rgba[4] = {[3] = 1};
        cuflame_flame_palette_color(rendition->flame, (double)x / image->width, rgba);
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
