#include "thumbnail.h"

#include "allocation.h"

#include <math.h>

enum { MAX_QUALITY = 200 };

static void thumbnail_size(int *width, int *height, int longest)
{
    double factor = fmin(1, longest / fmax(*width, *height));
    *width = (int)fmax(1, round(*width * factor));
    *height = (int)fmax(1, round(*height * factor));
}

static double srgb_from_linear(double light)
{
    return light <= 0.0031308 ? 12.92 * light : 1.055 * pow(fmin(light, 1), 1 / 2.4) - 0.055;
}

/* From 0 to 1, as a screen shows it. */
static double sample_at(const cuflame_image *image, size_t pixel, size_t channel)
{
    const uint8_t *bytes = image->pixels;
    const uint16_t *words = image->pixels;
    const float *floats = image->pixels;
    switch (image->format) {
    case CUFLAME_RGB8:
        return bytes[3 * pixel + channel] / 255.0;
    case CUFLAME_RGBA8:
        return bytes[4 * pixel + channel] / 255.0 * bytes[4 * pixel + 3] / 255.0;
    case CUFLAME_RGB16:
        return words[3 * pixel + channel] / 65535.0;
    case CUFLAME_RGBA16:
        return words[4 * pixel + channel] / 65535.0 * words[4 * pixel + 3] / 65535.0;
    case CUFLAME_RGB_FLOAT:
        return srgb_from_linear((double)floats[3 * pixel + channel]);
    default:
        return srgb_from_linear((double)floats[4 * pixel + channel]);
    }
}

/* The pixels of the large picture, along one side, that make up one of the small. */
typedef struct {
    size_t first, end;
} Span;

static Span span_of(int place, int small_side, int large_side)
{
    return (Span){(size_t)place * (size_t)large_side / (size_t)small_side,
                  ((size_t)place + 1) * (size_t)large_side / (size_t)small_side};
}

static uint8_t mean_of(const cuflame_image *image, Span columns, Span rows, size_t channel)
{
    double sum = 0;
    for (size_t y = rows.first; y < rows.end; y++)
        for (size_t x = columns.first; x < columns.end; x++)
            sum += sample_at(image, y * (size_t)image->width + x, channel);
    size_t count = (columns.end - columns.first) * (rows.end - rows.first);
    return (uint8_t)lround(255 * fmax(sum, 0) / (double)count);
}

cuflame_image *thumbnail_new(const cuflame_image *image, int longest)
{
    int width = image->width, height = image->height;
    thumbnail_size(&width, &height, longest);
    cuflame_image *small = allocated(cuflame_image_new(width, height, CUFLAME_RGB8, NULL));
    uint8_t *sample = small->pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (size_t channel = 0; channel < 3; channel++)
                *sample++ = mean_of(image, span_of(x, width, image->width),
                                    span_of(y, height, image->height), channel);
    return small;
}

cuflame_flame *thumbnail_flame(const cuflame_flame *flame, int longest)
{
    cuflame_flame *small = copy_flame(flame);
    int width = cuflame_flame_camera(small)->width, height = cuflame_flame_camera(small)->height;
    thumbnail_size(&width, &height, longest);
    cuflame_flame_shrink(small, width, height, CUFLAME_THUMBNAIL_FAITHFUL, MAX_QUALITY);
    return small;
}
