#include "support/scene.h"

#include "render/render.h"
#include "support/check.h"
#include "support/parse.h"

#include <dirent.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_KEPT = 256 };

static char folder[] = "/tmp/cuflame-test-XXXXXX";
static cuflame_device *device;
static cuflame_render *current;

static char *paths[MOST_KEPT];
static Flame *flames[MOST_KEPT];
static cuflame_image *images[MOST_KEPT];
static int path_count, flame_count, image_count;

int scene_open(MAYBE_UNUSED void **state)
{
    device = cuflame_device_open("cpu", 2, NULL);
    return device && mkdtemp(folder) ? 0 : -1;
}

int scene_close(MAYBE_UNUSED void **state)
{
    scene_start(NULL, 0);
    cuflame_device_free(device);
    for (int i = 0; i < MOST_KEPT; i++) {
        if (paths[i])
            unlink(paths[i]);
        free(paths[i]);
        cuflame_flame_free(flames[i]);
        cuflame_image_free(images[i]);
    }
    return rmdir(folder);
}

cuflame_device *scene_device(void)
{
    return device;
}

const char *scene_path(const char *name)
{
    assert_true(path_count < MOST_KEPT && asprintf(&paths[path_count], "%s/%s", folder, name) > 0);
    return paths[path_count++];
}

int scene_file_count(void)
{
    DIR *listing = opendir(folder);
    int count = -2; /* "." and ".." */
    while (listing && readdir(listing))
        count++;
    if (listing)
        closedir(listing);
    return count;
}

Flame *scene_flame(int width, int height, double quality)
{
    const cuflame_entry *entry = parse_text(
        "<flame size='%d %d' scale='%g' quality='%g' supersample='2' filter='0.8' gamma='3' "
        "estimator_radius='4' estimator_minimum='0' estimator_curve='0.4' palette_mode='linear'>"
        "<xform weight='4' color='0' linear='1' coefs='0.79 0.38 -0.38 0.79 0 0'/>"
        "<xform weight='1' color='1' spherical='0.3' coefs='1.1 0.9 -0.9 1.1 -0.4 0.3' "
        "post='1 0 0 1 0.8 0'/>"
        "<xform weight='0.5' color='0.5' opacity='0.7' linear='1' coefs='0.4 0 0 0.4 -0.6 -0.6'/>"
        "<color index='0' rgb='16 64 255'/><color index='128' rgb='32 224 192'/>"
        "<color index='255' rgb='255 48 16'/></flame>",
        width, height, 0.4 * fmax(width, height), quality);
    assert_true(entry && entry->flame && flame_count < MOST_KEPT);
    return flames[flame_count++] = cuflame_flame_copy(entry->flame);
}

cuflame_render *scene_start(const Flame *flame, uint64_t seed)
{
    cuflame_render_free(current);
    current = NULL;
    cuflame_render_options options = {.seed = seed};
    if (flame)
        assert_ok(current = cuflame_render_start(device, flame, &options, &error));
    return current;
}

cuflame_render *scene_run(const Flame *flame, uint64_t seed)
{
    assert_ok(cuflame_render_run(scene_start(flame, seed), NULL, NULL, &error));
    return current;
}

cuflame_render *scene_resume(const char *path, const Flame *flame, uint64_t seed,
                             cuflame_error *error)
{
    scene_start(NULL, 0);
    cuflame_render_options options = {.seed = seed};
    cuflame_state *state = cuflame_state_open(path, error);
    current = state ? cuflame_state_resume(device, state, flame, &options, error) : NULL;
    cuflame_state_free(state);
    return current;
}

cuflame_animation *scene_loop(Flame *flame)
{
    flame->key.temporal_samples = 8;
    return cuflame_animation_new(CUFLAME_ANIMATE_LOOP, (const Flame *[]){flame}, 1, 12, NULL);
}

cuflame_render *scene_run_frame(const cuflame_animation *loop)
{
    scene_start(NULL, 0);
    cuflame_render *render = cuflame_animation_render_start(device, loop, 2, NULL, NULL);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    return render;
}

cuflame_image *scene_image(const Flame *flame)
{
    assert_true(image_count < MOST_KEPT);
    return images[image_count++] =
               cuflame_image_new(flame->camera.width, flame->camera.height, CUFLAME_RGB16, NULL);
}

cuflame_image *scene_develop(cuflame_render *render)
{
    cuflame_image *image = scene_image(render->flame);
    assert_ok(cuflame_render_develop(render, NULL, image, &error));
    return image;
}

double image_difference(const cuflame_image *a, const cuflame_image *b)
{
    const uint16_t *first = a->pixels, *second = b->pixels;
    int count = 3 * a->width * a->height;
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += pow((first[i] - second[i]) / 257.0, 2);
    return sqrt(sum / count);
}

bool count_down(void *counter, MAYBE_UNUSED double share)
{
    return --*(int *)counter > 0;
}
