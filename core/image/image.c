/* Pictures in memory. */
#include "base/error.h"

#include <stdlib.h>

size_t cuflame_pixel_size(cuflame_pixel_format format)
{
    switch (format) {
    case CUFLAME_RGB8:
        return 3;
    case CUFLAME_RGBA8:
        return 4;
    case CUFLAME_RGB16:
        return 6;
    case CUFLAME_RGBA16:
        return 8;
    case CUFLAME_RGB_FLOAT:
        return 12;
    case CUFLAME_RGBA_FLOAT:
        return 16;
    }
    return 0;
}

cuflame_image *cuflame_image_new(int width, int height, cuflame_pixel_format format,
                                 cuflame_error *error)
{
    size_t pixel_size = cuflame_pixel_size(format);
    if (width < 1 || height < 1 || pixel_size == 0) {
        fail(error, CUFLAME_BAD_INPUT, "no picture has the size %dx%d and the format %d", width,
             height, (int)format);
        return NULL;
    }
    cuflame_image *image = malloc(sizeof *image);
    void *pixels = calloc((size_t)width * (size_t)height, pixel_size);
    if (!image || !pixels) {
        free(image);
        free(pixels);
        fail(error, CUFLAME_OUT_OF_MEMORY, "out of memory for a picture of %dx%d", width, height);
        return NULL;
    }
    *image = (cuflame_image){width, height, format, pixels};
    return image;
}

void cuflame_image_free(cuflame_image *image)
{
    if (image)
        free(image->pixels);
    free(image);
}
