/* A program as one was written for release 1.0.0, which has to work with every later library.
 *
 *   client FLAME
 *
 * It makes the flame's picture in each of that release's four ways, as flame.png, state.png,
 * frame.png and strips.png, and prints what the structs that it is given hold. */
#include <cuflame.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static cuflame_error error;

static void require(bool done)
{
    if (done)
        return;
    fprintf(stderr, "client: %s\n", error.message);
    exit(EXIT_FAILURE);
}

/* Takes over the render. */
static void finish(cuflame_render *render, cuflame_image *image, const char *path)
{
    require(render && cuflame_render_run(render, NULL, NULL, &error));
    require(cuflame_render_develop(render, NULL, image, &error));
    require(cuflame_image_save(image, path, &(cuflame_write_options){.threads = 1}, &error));
    cuflame_render_status status = cuflame_render_describe(render);
    printf("%s %" PRIu64 "\n", path, status.samples_wanted);
    cuflame_render_free(render);
}

static void from_flame_and_state(cuflame_device *device, const cuflame_flame *flame,
                                 const cuflame_render_options *options, cuflame_image *image)
{
    cuflame_render *render = cuflame_render_start(device, flame, options, &error);
    cuflame_goal goal = {.within_quality = true};
    cuflame_outcome outcome;
    require(render && cuflame_render_run_until(render, &goal, NULL, NULL, &outcome, &error));
    require(outcome.stop == CUFLAME_STOP_QUALITY);
    require(cuflame_render_save(render, "client.state", &error));
    finish(render, image, "flame.png");

    cuflame_state *state = cuflame_state_open("client.state", &error);
    require(state != NULL);
    printf("seed %" PRIu64 "\n", cuflame_state_describe(state).seed);
    finish(cuflame_state_resume(device, state, NULL, NULL, &error), image, "state.png");
    cuflame_state_free(state);
}

static void from_animation(cuflame_device *device, const cuflame_flame *flame,
                           const cuflame_render_options *options, cuflame_image *image)
{
    cuflame_animation *loop = cuflame_animation_new(CUFLAME_ANIMATE_LOOP, &flame, 1, 1000, &error);
    require(loop != NULL);
    printf("frames %d\n", cuflame_animation_frames(loop).count);
    finish(cuflame_animation_render_start(device, loop, 0, options, &error), image, "frame.png");
    cuflame_animation_free(loop);
}

static bool take_rows(void *writer, const cuflame_image *rows, cuflame_error *why_not)
{
    return cuflame_writer_add(writer, rows, why_not);
}

static void in_strips(cuflame_device *device, const cuflame_flame *flame,
                      const cuflame_render_options *options, const cuflame_image *image)
{
    cuflame_writer *writer =
        cuflame_writer_open("strips.png", image->width, image->height, image->format, NULL, &error);
    cuflame_print print = {
        .flame = flame, .format = image->format, .take_rows = take_rows, .user = writer};
    cuflame_print_result result;
    require(writer && cuflame_render_strips(device, &print, options, &result, &error));
    printf("strips %d\n", result.strips);
    cuflame_writer_free(writer);
}

int main(int argc, char **argv)
{
    cuflame_pack *pack = argc == 2 ? cuflame_pack_read(argv[1], NULL, &error) : NULL;
    require(pack != NULL);
    const cuflame_entry *entry = cuflame_pack_entry(pack, 0);
    const cuflame_camera *camera = cuflame_flame_camera(entry->flame);
    printf("%s %s %dx%d\n", entry->name, entry->dialect, camera->width, camera->height);
    cuflame_flame_tone(entry->flame)->gamma = 2;
    cuflame_flame_sampling(entry->flame)->quality = 500;

    cuflame_render_options options = cuflame_render_defaults();
    options.seed = 7;
    cuflame_device *device = cuflame_device_open("cpu", 0, &error);
    cuflame_image *image = cuflame_image_new(camera->width, camera->height, CUFLAME_RGB8, &error);
    require(device && image);
    from_flame_and_state(device, entry->flame, &options, image);
    from_animation(device, entry->flame, &options, image);
    in_strips(device, entry->flame, &options, image);

    cuflame_image_free(image);
    cuflame_device_free(device);
    cuflame_pack_free(pack);
    return EXIT_SUCCESS;
}
