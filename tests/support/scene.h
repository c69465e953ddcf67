/* A small flame on the CPU and a scratch folder, for the tests of long renders and strips. */
#pragma once

#include "cuflame.h"
#include "flame/flame.h"
#include "support/parse.h"

/* Fails the test with the message of a call that takes `&error` and should have succeeded. */
#define assert_ok(call)                    \
    do {                                   \
        cuflame_error error = {0};         \
        if (!(call))                       \
            fail_msg("%s", error.message); \
    } while (0)

/* The opposite, with a message that has this part. */
#define assert_refused(call, part)       \
    do {                                 \
        cuflame_error error = {0};       \
        assert_false(call);              \
        assert_has(error.message, part); \
    } while (0)

/* cmocka's group setup and teardown. Everything below lasts until the teardown. */
int scene_open(void **state);
int scene_close(void **state);

cuflame_device *scene_device(void);
const char *scene_path(const char *name);
int scene_file_count(void);

/* It has dense and sparse parts, reaches over all edges, and uses density estimation. */
Flame *scene_flame(int width, int height, double quality);

/* Frees the render of the call before. NULL only does that. */
cuflame_render *scene_start(const Flame *flame, uint64_t seed);
cuflame_render *scene_run(const Flame *flame, uint64_t seed);
cuflame_render *scene_resume(const char *path, const Flame *flame, uint64_t seed,
                             cuflame_error *error);

/* A loop of the flame, which gets motion blur, and a finished render of its frame at time 2. The
 * caller frees both. */
cuflame_animation *scene_loop(Flame *flame);
cuflame_render *scene_run_frame(const cuflame_animation *loop);

/* In 16 bits. */
cuflame_image *scene_image(const Flame *flame);
cuflame_image *scene_develop(cuflame_render *render);

/* The root mean square, in 8-bit levels. */
double image_difference(const cuflame_image *a, const cuflame_image *b);

/* Progress functions get a counter, and cancel when it has run down. */
bool count_down(void *counter, double share);
