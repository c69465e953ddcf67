#include "support/devices.h"

#include "support/parse.h"
#include "support/scene.h"

#include <stdio.h>
#include <stdlib.h>

static Device *gpu, *cpu;

Device *gpu_or_skip(void)
{
    cuflame_error error;
    if (!gpu && !(gpu = cuflame_device_open("cuda", 0, &error)))
        skip_because(error.message);
    return gpu;
}

Device *shared_cpu(void)
{
    if (!cpu)
        assert_ok(cpu = cuflame_device_open("cpu", 0, &error));
    return cpu;
}

int devices_close(MAYBE_UNUSED void **state)
{
    cuflame_device_free(gpu);
    cuflame_device_free(cpu);
    gpu = cpu = NULL;
    return 0;
}

void paint_palette(Flame *flame)
{
    assert_true(flame && palette_resize(&flame->palette, 256));
    for (int i = 0; i < 256; i++)
        flame->palette.colors[i] = (Color){i / 255.0, 1 - i / 255.0, i % 64 / 63.0, 1};
}

Flame *test_flame(const char *attributes, const char *children)
{
    char *xforms;
    assert_true(asprintf(&xforms,
                         "<xform weight='1' color='0' linear='1' coefs='.6 .1 -.1 .5 -.5 -.3'/>"
                         "<xform weight='1.5' color='1' linear='1' coefs='.5 -.2 .2 .6 .5 .3'/>%s",
                         children) > 0);
    Flame *flame = cuflame_flame_copy(parse_flame(attributes, xforms));
    free(xforms);
    paint_palette(flame);
    flame->camera.width = 96;
    flame->camera.height = 64;
    flame->camera.scale = 24;
    flame->sampling.quality = 600;
    flame->tone.brightness = 2;
    flame->tone.gamma = 2.5;
    return flame;
}

SampleCounts plot_bins(Device *device, const Flame *flame, cuflame_dispatch dispatch,
                       bool is_double, uint64_t samples, Bin *bins)
{
    BinGrid grid = {(uint32_t)flame->camera.width, (uint32_t)flame->camera.height, 0};
    HistogramShape shape = {.grid = grid, .whole_height = grid.height, .supersample = 1};
    Compiled compiled;
    SampleCounts counts = {0};
    assert_ok(compile(&compiled, &(Moment){flame, .weight = 1}, 1, shape, is_double, &error));
    Workload workload = {&compiled, samples, .dispatch = dispatch};
    assert_ok(device->ops->start(device, &workload, &dispatch, &error));
    device->ops->plan(device, 1, samples);
    while (counts.samples < samples)
        assert_ok(device->ops->work(device, &counts, &error));
    assert_ok(device->ops->read_bins(device, 0, (size_t)grid.width * grid.height, bins, &error));
    compiled_release(&compiled);
    return counts;
}

Render *start_moments(Device *device, const Moment *moments, int count,
                      cuflame_render_options options)
{
    Subject subject = {moments[0].flame,
                       moments,
                       count,
                       .seed = options.seed,
                       .dispatch = options.dispatch,
                       .precision = options.precision};
    Render *render = NULL;
    assert_ok(render = render_open(device, &subject, all_rows(subject.flame), &error));
    return render;
}

Shot shoot_moments(Device *device, const Moment *moments, int count, cuflame_render_options options)
{
    Render *render = start_moments(device, moments, count, options);
    const cuflame_camera *camera = &moments[0].flame->camera;
    Shot shot = {.image = cuflame_image_new(camera->width, camera->height, CUFLAME_RGB16, NULL)};
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    assert_ok(cuflame_render_develop(render, NULL, shot.image, &error));
    assert_ok(cuflame_render_density(render, &shot.density, &error));
    shot.status = cuflame_render_describe(render);
    cuflame_render_free(render);
    return shot;
}

Shot shoot(Device *device, const Flame *flame, cuflame_render_options options)
{
    return shoot_moments(device, &(Moment){flame, .weight = 1}, 1, options);
}

void assert_same_pixels(Shot a, Shot b)
{
    assert_true(a.density.hits > 0);
    assert_near(image_difference(a.image, b.image), 0, 0);
    cuflame_image_free(a.image);
    cuflame_image_free(b.image);
}

void assert_same_picture(Shot shot, Shot reference, Shot again)
{
    double noise = image_difference(reference.image, again.image);
    assert_true(noise > 0);
    assert_near(image_difference(shot.image, reference.image), 0, 1.3 * noise + 0.1);
    assert_near(shot.density.on_screen, reference.density.on_screen, 0.005);
    cuflame_image_free(shot.image);
    cuflame_image_free(reference.image);
    cuflame_image_free(again.image);
}
