/* What a look-ahead shows a device. The CPU stands in for one that compiles. */
#include "animation/timeline.h"
#include "device/choice.h"
#include "render/request.h"
#include "support/check.h"
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <semaphore.h>
#include <stdatomic.h>

static cuflame_device_choice *choice;
static DeviceOps foreseeing;
static sem_t shown;
static atomic_int shown_count;
static Workload latest;
static Compiled latest_compiled;

static void foresee(MAYBE_UNUSED Device *device, const Workload *workload)
{
    latest = *workload;
    latest_compiled = *workload->compiled;
    shown_count++;
    sem_post(&shown);
}

/* With one thread, so that requests are shown in their order. */
static cuflame_look_ahead *open_look_ahead(void)
{
    choice = cuflame_device_choice_new("cpu", 1);
    assert_null(cuflame_look_ahead_new(choice));
    Device *device = choice_first_device(choice);
    foreseeing = *device->ops;
    foreseeing.foresee = foresee;
    device->ops = &foreseeing;
    device->least_kernel_samples = 1e7;
    shown_count = 0;
    assert_int_equal(sem_init(&shown, 0, 0), 0);
    return cuflame_look_ahead_new(choice);
}

static void close_look_ahead(cuflame_look_ahead *ahead)
{
    cuflame_look_ahead_free(ahead);
    cuflame_device_choice_free(choice);
    sem_destroy(&shown);
}

/* Frees the flame at once, as a caller may. */
static void add(cuflame_look_ahead *ahead, Flame *flame, double quality, Request request)
{
    flame->sampling.quality = quality;
    request.flame = flame;
    cuflame_look_ahead_add(ahead, &request);
    cuflame_flame_free(flame);
}

TEST(only_what_may_be_compiled_is_shown)
{
    cuflame_look_ahead *ahead = open_look_ahead();
    add(ahead, test_flame("", ""), 100, (Request){0});
    add(ahead, test_flame("", ""), 1e5, (Request){.dispatch = CUFLAME_DISPATCH_SWITCH});
    add(ahead, test_flame("", ""), 1e5, (Request){.goal.seconds = 0.1});
    add(ahead, test_flame("", ""), -1, (Request){.dispatch = CUFLAME_DISPATCH_JIT});
    cuflame_look_ahead_add(ahead, &(Request){0});
    add(ahead, test_flame("", ""), 1e5, (Request){0});
    sem_wait(&shown);
    assert_near(latest.kernel_samples, 96 * 64 * 1e5, 0);
    add(ahead, test_flame("", ""), 1, (Request){.dispatch = CUFLAME_DISPATCH_JIT});
    sem_wait(&shown);
    assert_int_equal(latest.dispatch, CUFLAME_DISPATCH_JIT);
    add(ahead, test_flame("", ""), 1, (Request){.goal.noise = 1});
    sem_wait(&shown);
    assert_true(isinf(latest.kernel_samples));
    close_look_ahead(ahead);
    assert_int_equal(shown_count, 3);
}

TEST(it_has_the_precision_that_the_run_will_take)
{
    cuflame_look_ahead *ahead = open_look_ahead();
    for (int deep = 0; deep < 2; deep++) {
        Flame *flame = test_flame("", "");
        flame->camera.scale *= deep ? 1e6 : 1;
        add(ahead, flame, 1e5, (Request){0});
        sem_wait(&shown);
        assert_int_equal(latest_compiled.is_double, deep);
    }
    close_look_ahead(ahead);
}

TEST(a_frame_counts_the_samples_of_those_around_it)
{
    cuflame_look_ahead *ahead = open_look_ahead();
    cuflame_animation *loop = scene_loop(scene_flame(100, 100, 20));
    cuflame_look_ahead_add(ahead, &(Request){.animation = loop, .time = 2});
    sem_wait(&shown);
    assert_true(latest_compiled.program.needs & NEEDS_MOTION);
    assert_int_equal(latest.samples, 200000);
    close_look_ahead(ahead);
    cuflame_animation_free(loop);
}

TEST(the_newest_of_very_many_is_shown)
{
    cuflame_look_ahead *ahead = open_look_ahead();
    for (int i = 0; i < 500; i++)
        add(ahead, test_flame("", ""), 1, (Request){0});
    add(ahead, test_flame("", ""), 1e5, (Request){0});
    sem_wait(&shown);
    for (int i = 0; i < 100; i++)
        add(ahead, test_flame("", ""), 1, (Request){0});
    close_look_ahead(ahead);
    assert_int_equal(shown_count, 1);
}

static cuflame_animation *deep_flight(void)
{
    Flame *wide = scene_flame(32, 24, 2000), *close = scene_flame(32, 24, 2000);
    close->camera.scale *= 100;
    cuflame_animation *flight;
    assert_ok(flight =
                  cuflame_animation_new_flight((const Flame *[]){wide, close}, 2, 50, 0, &error));
    return flight;
}

static Request aimed_frame(const cuflame_animation *flight)
{
    return (Request){.animation = flight,
                     .time = 30,
                     .precision = CUFLAME_PRECISION_SINGLE,
                     .dispatch = CUFLAME_DISPATCH_SWITCH,
                     .sampler = CUFLAME_SAMPLER_AIMED,
                     .format = CUFLAME_RGB16};
}

static cuflame_result *run(Request request)
{
    cuflame_result *result;
    assert_ok(cuflame_request_run(&request, choice, &result, &error));
    assert_int_equal(cuflame_result_sampler(result).sampler, CUFLAME_SAMPLER_AIMED);
    return result;
}

TEST(a_pilot_that_flew_ahead_gives_the_same_frame)
{
    cuflame_animation *foreseen = deep_flight(), *unforeseen = deep_flight();
    cuflame_look_ahead *ahead = open_look_ahead();
    Request request = aimed_frame(foreseen);
    cuflame_look_ahead_add(ahead, &request);
    add(ahead, test_flame("", ""), 1e5, (Request){0});
    sem_wait(&shown);
    static Findings findings;
    bool is_found = false;
    assert_ok(logbook_consult(foreseen->logbook, (Sortie){30, false}, &(Patience){0}, &findings,
                              &is_found, &error));
    assert_true(is_found && findings.gain > 0);

    cuflame_result *early = run(request), *late = run(aimed_frame(unforeseen));
    assert_near(image_difference(cuflame_result_image(early), cuflame_result_image(late)), 0, 0);
    cuflame_result_free(early);
    cuflame_result_free(late);
    close_look_ahead(ahead);
    cuflame_animation_free(foreseen);
    cuflame_animation_free(unforeseen);
}

static bool stops_at_second_asking(void *askings)
{
    return ++*(int *)askings > 1;
}

TEST(the_wait_for_a_pilot_can_be_cancelled)
{
    Logbook *logbook = logbook_new();
    static Findings findings;
    const Sortie sortie = {1, true};
    bool is_found = true;
    assert_ok(logbook_consult(logbook, sortie, &(Patience){0}, &findings, &is_found, &error));
    assert_false(is_found);
    Patience patience = {stops_at_second_asking, &(int){0}, 0};
    assert_refused(logbook_consult(logbook, sortie, &patience, &findings, &is_found, &error),
                   "cancelled");
    logbook_enter(logbook, sortie, NULL);
    assert_ok(logbook_consult(logbook, sortie, &(Patience){0}, &findings, &is_found, &error));
    assert_false(is_found);
    logbook_free(logbook);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_may_be_compiled_is_shown),
        cmocka_unit_test(it_has_the_precision_that_the_run_will_take),
        cmocka_unit_test(a_frame_counts_the_samples_of_those_around_it),
        cmocka_unit_test(the_newest_of_very_many_is_shown),
        cmocka_unit_test(a_pilot_that_flew_ahead_gives_the_same_frame),
        cmocka_unit_test(the_wait_for_a_pilot_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
