/* Renders on a chosen device, for the tests that hold one device or mode against another. */
#pragma once

#include "render/render.h"
#include "support/check.h"

/* The GPU, which lasts until devices_close. Without one the test is skipped, with the reason. */
Device *gpu_or_skip(void);
Device *shared_cpu(void);
int devices_close(void **state);

/* A test that runs once on the CPU and once on a GPU. */
#define DEVICE_TEST(name)             \
    static void name(Device *device); \
    TEST(name##_on_cpu)               \
    {                                 \
        name(shared_cpu());           \
    }                                 \
    TEST(name##_on_cuda)              \
    {                                 \
        name(gpu_or_skip());          \
    }                                 \
    static void name(Device *device)

#define ON_EACH_DEVICE(name) cmocka_unit_test(name##_on_cpu), cmocka_unit_test(name##_on_cuda)

/* Gives a flame 256 colours that all differ. */
void paint_palette(Flame *flame);

/* A 96x64 flame of two linear xforms and these further attributes and children. */
Flame *test_flame(const char *attributes, const char *children);

/* One job from seed 1, straight on the device: a bin for each pixel, and no margin. */
SampleCounts plot_bins(Device *device, const Flame *flame, cuflame_dispatch dispatch,
                       bool is_double, uint64_t samples, Bin *bins);

typedef struct {
    cuflame_image *image; /* in 16 bits */
    cuflame_render_status status;
    cuflame_density density;
} Shot;

/* The size, the sampling and the tone are those of the first moment. */
Render *start_moments(Device *device, const Moment *moments, int count,
                      cuflame_render_options options);

/* A whole render. The test fails if that does. */
Shot shoot(Device *device, const Flame *flame, cuflame_render_options options);
Shot shoot_moments(Device *device, const Moment *moments, int count,
                   cuflame_render_options options);

/* Both free the shots' images. */
void assert_same_pixels(Shot a, Shot b);
/* `shot` must be as near to `reference` as `again`, the same from another seed, is. */
void assert_same_picture(Shot shot, Shot reference, Shot again);
