/* What the aimed sampler's histogram holds. cli/test_aimed_sampler.py has its pictures. */
#include "support/devices.h"
#include "support/parse.h"
#include "support/scene.h"

enum { SIDE = 64, BINS = SIDE * SIDE };

/* Its xforms squash the plane, so a dive's hits crowd on a few streaks. */
static const Flame *streaky_view(void)
{
    return parse_flame("size='64 64' center='0.3 0.2' scale='1000' quality='20000' filter='0' "
                       "supersample='1' estimator_radius='0'",
                       "<xform weight='1' linear='1' coefs='0.9 0.1 0 0.3 -0.1 0.2'/>"
                       "<xform weight='1' linear='1' coefs='0.3 0.7 -0.3 0.1 0.3 -0.1'/>"
                       "<xform weight='1' sinusoidal='1' coefs='0.2 -0.6 0.9 0.5 0.2 0.3'/>");
}

static cuflame_render *run_aimed(Device *device, uint64_t seed)
{
    cuflame_request *request = cuflame_request_new();
    cuflame_request_set_flame(request, streaky_view());
    cuflame_request_set_seed(request, seed);
    cuflame_request_set_sampler(request, CUFLAME_SAMPLER_AIMED);
    cuflame_render *render;
    assert_ok(render = cuflame_request_start(request, device, &error));
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    cuflame_request_free(request);
    assert_int_equal(cuflame_render_sampler(render).sampler, CUFLAME_SAMPLER_AIMED);
    return render;
}

/* Density estimation takes a bin's hits for a Poisson count, whose variance is its mean. */
DEVICE_TEST(hits_count_for_as_many_as_their_noise_says)
{
    static Bin bins[2][BINS];
    for (int seed = 0; seed < 2; seed++) {
        cuflame_render *render = run_aimed(device, (uint64_t)seed);
        assert_true(render->aim->hits_per_weight * render->aim->hit_weight < 0.25);
        assert_ok(device->ops->read_bins(device, 0, BINS, bins[seed], &error));
        cuflame_render_free(render);
    }
    double squares = 0, hits = 0;
    for (int i = 0; i < BINS; i++) {
        double a = (double)bins[0][i].sums[3] / FULL_HIT, b = (double)bins[1][i].sums[3] / FULL_HIT;
        squares += (a - b) * (a - b);
        hits += a + b;
    }
    assert_true(hits > BINS);
    assert_near(squares / hits, 1.25, 0.75);
}

DEVICE_TEST(samples_count_steps)
{
    cuflame_render *render = run_aimed(device, 1);
    cuflame_render_status status = cuflame_render_describe(render);
    assert_int_equal(status.samples, 20000 * BINS);
    cuflame_render_free(render);
}

static cuflame_sampler resumed_by_a_frozen_call(cuflame_render *render)
{
    const char *path = scene_path("close.state");
    assert_ok(cuflame_render_save(render, path, &error));
    scene_start(NULL, 0);
    cuflame_render *resumed;
    assert_ok(resumed = scene_resume(path, NULL, 1, &error));
    return cuflame_render_sampler(resumed).sampler;
}

TEST(a_frozen_call_keeps_to_the_sampler_of_a_state)
{
    Flame close = *streaky_view();
    close.camera.scale *= 100;
    close.sampling.quality = 100;
    assert_int_equal(resumed_by_a_frozen_call(scene_run(&close, 1)), CUFLAME_SAMPLER_PLAIN);
    cuflame_render *aimed = run_aimed(shared_cpu(), 1);
    assert_int_equal(resumed_by_a_frozen_call(aimed), CUFLAME_SAMPLER_AIMED);
    cuflame_render_free(aimed);
}

static int close_all(void **state)
{
    return devices_close(state) | scene_close(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(hits_count_for_as_many_as_their_noise_says),
        ON_EACH_DEVICE(samples_count_steps),
        cmocka_unit_test(a_frozen_call_keeps_to_the_sampler_of_a_state),
    };
    return cmocka_run_group_tests(tests, scene_open, close_all);
}
