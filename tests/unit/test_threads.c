/* What a program that embeds the library relies on: renders side by side, progress and cancel. */
#include "kernel/compiler.h"
#include "support/check.h"
#include "support/scene.h"

#include <pthread.h>

typedef struct {
    const Flame *flame;
    uint64_t seed;
    cuflame_image *image;
    pthread_barrier_t *meeting; /* or NULL */
    bool made;
} Task;

/* Neither render gets past its first report before the other is under way. */
static bool meet_once(void *user, MAYBE_UNUSED double share)
{
    Task *task = user;
    if (task->meeting)
        pthread_barrier_wait(task->meeting);
    task->meeting = NULL;
    return true;
}

static void *render_task(void *user)
{
    Task *task = user;
    cuflame_render_options options = {.seed = task->seed};
    cuflame_device *device = cuflame_device_open("cpu", 2, NULL);
    cuflame_render *render = cuflame_render_start(device, task->flame, &options, NULL);
    task->made = render && cuflame_render_run(render, meet_once, task, NULL) &&
                 cuflame_render_develop(render, NULL, task->image, NULL);
    meet_once(task, 1);
    cuflame_render_free(render);
    cuflame_device_free(device);
    return NULL;
}

TEST(two_renders_at_once_give_the_pixels_of_each_alone)
{
    const Flame *flame = scene_flame(96, 64, 300);
    pthread_barrier_t meeting;
    pthread_barrier_init(&meeting, NULL, 2);
    Task tasks[2];
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) {
        tasks[i] = (Task){flame, (uint64_t)i + 1, scene_image(flame), &meeting, false};
        assert_int_equal(pthread_create(&threads[i], NULL, render_task, &tasks[i]), 0);
    }
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&meeting);

    for (int i = 0; i < 2; i++) {
        assert_true(tasks[i].made);
        const cuflame_image *alone = scene_develop(scene_run(flame, tasks[i].seed));
        assert_near(image_difference(tasks[i].image, alone), 0, 0);
    }
    assert_true(image_difference(tasks[0].image, tasks[1].image) > 0);
}

typedef struct {
    pthread_t caller;
    int count;
    double share;
    bool went_wrong;
} Reports;

static bool take_report(void *user, double share)
{
    Reports *reports = user;
    reports->went_wrong |=
        share < reports->share || share > 1 || !pthread_equal(pthread_self(), reports->caller);
    reports->share = share;
    reports->count++;
    return true;
}

static Flame *flame_of_several_passes(void)
{
    return scene_flame(96, 64, 4000);
}

TEST(progress_rises_on_the_calling_thread)
{
    Reports reports = {.caller = pthread_self()};
    cuflame_render *render = scene_start(flame_of_several_passes(), 1);
    assert_ok(cuflame_render_run(render, take_report, &reports, &error));
    assert_false(reports.went_wrong);
    assert_true(reports.count > 1);
    assert_near(reports.share, 1, 0);
}

TEST(a_cancelled_render_can_be_developed_and_finished)
{
    const Flame *flame = flame_of_several_passes();
    const cuflame_image *whole = scene_develop(scene_run(flame, 1));

    cuflame_render *render = scene_start(flame, 1);
    cuflame_error cancel;
    assert_false(cuflame_render_run(render, count_down, &(int){1}, &cancel));
    assert_int_equal(cancel.status, CUFLAME_CANCELLED);
    cuflame_render_status status = cuflame_render_describe(render);
    assert_in_range(status.samples, 1, status.samples_wanted - 1);
    double early = image_difference(scene_develop(render), whole);
    assert_true(early > 0 && early < 8);

    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    assert_near(image_difference(scene_develop(render), whole), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_renders_at_once_give_the_pixels_of_each_alone),
        cmocka_unit_test(progress_rises_on_the_calling_thread),
        cmocka_unit_test(a_cancelled_render_can_be_developed_and_finished),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
