/* Saving, resuming and merging renders. */
#include "support/check.h"
#include "support/parse.h"
#include "support/scene.h"

#include "render/render.h"

#include <math.h>

static const char *save(cuflame_render *render, const char *name)
{
    const char *path = scene_path(name);
    assert_ok(cuflame_render_save(render, path, &error));
    return path;
}

static cuflame_render *resume_and_run(const char *path, const Flame *flame, uint64_t seed)
{
    cuflame_render *render;
    assert_ok(render = scene_resume(path, flame, seed, &error));
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    return render;
}

static bool merge(const char *a, const char *b, const char *output, cuflame_error *error)
{
    return cuflame_state_merge((const char *[]){a, b}, 2, output, error);
}

static double hits_of(cuflame_render *render)
{
    cuflame_density density;
    assert_ok(cuflame_render_density(render, &density, &error));
    return density.hits;
}

TEST(finished_state_gives_its_picture_in_any_tone_without_iterating)
{
    Flame *flame = scene_flame(60, 40, 50), *brighter = scene_flame(60, 40, 50);
    brighter->tone.brightness *= 3;
    cuflame_image *bright = scene_develop(scene_run(brighter, 7));
    cuflame_render *render = scene_run(flame, 7);
    cuflame_image *plain = scene_develop(render);
    const char *path = save(render, "tone");

    assert_near(image_difference(scene_develop(resume_and_run(path, NULL, 7)), plain), 0, 0);
    render = resume_and_run(path, brighter, 7);
    assert_near(image_difference(scene_develop(render), bright), 0, 0);
    assert_near(cuflame_render_describe(render).iterate_seconds, 0, 0);
    assert_int_equal(cuflame_render_describe(render).samples, 60 * 40 * 50);
    assert_true(image_difference(plain, bright) > 5);
}

TEST(histogram_of_several_batches_comes_back_exactly)
{
    cuflame_render *render = scene_run(scene_flame(500, 300, 2), 7);
    cuflame_image *picture = scene_develop(render);
    const char *path = save(render, "large");
    assert_ok(cuflame_state_merge(&path, 1, path, &error));
    assert_near(image_difference(scene_develop(resume_and_run(path, NULL, 7)), picture), 0, 0);
}

TEST(resuming_draws_the_numbers_that_the_render_would_have_drawn_next)
{
    cuflame_render *render = scene_run(scene_flame(60, 40, 50), 7);
    const char *path = save(render, "half");
    double first_hits = hits_of(render);
    assert_ok(cuflame_render_advance(render, (uint64_t)60 * 40 * 50, &error));
    cuflame_image *unbroken = scene_develop(render);

    render = resume_and_run(path, scene_flame(60, 40, 100), 7);
    assert_near(image_difference(scene_develop(render), unbroken), 0, 0);
    assert_true(fabs(hits_of(render) - 2 * first_hits) > 1);
}

static bool save_and_cancel(void *render, MAYBE_UNUSED double share)
{
    save(render, "checkpoint");
    return false;
}

TEST(checkpoint_goes_on_to_the_flames_quality)
{
    Flame *flame = scene_flame(60, 40, 6000);
    cuflame_render *render = scene_start(flame, 7);
    assert_refused(cuflame_render_run(render, save_and_cancel, render, &error), "cancelled");
    uint64_t wanted = cuflame_render_describe(render).samples_wanted;
    assert_in_range(cuflame_render_describe(render).samples, 1, wanted - 1);
    render = resume_and_run(scene_path("checkpoint"), NULL, 7);
    assert_int_equal(cuflame_render_describe(render).samples, wanted);
}

TEST(state_takes_no_other_picture)
{
    const char *path = save(scene_run(scene_flame(30, 20, 5), 1), "small");
    assert_refused(scene_resume(path, scene_flame(30, 21, 5), 1, &error), "another size");
    Flame *other = scene_flame(30, 20, 5);
    other->xforms[1].affine.m[4] += 1e-12;
    assert_refused(scene_resume(path, other, 1, &error), "another set of xforms");
    other->palette.colors[2].red = 0;
    assert_refused(scene_resume(path, other, 1, &error), "another palette");
    other->camera.rotate = 1;
    assert_refused(scene_resume(path, other, 1, &error), "another camera");
    assert_refused(merge(path, save(scene_run(other, 2), "other"), scene_path("never"), &error),
                   "other is not the flame of");
}

TEST(merge_adds_hits_and_qualities_and_keeps_the_first_tone)
{
    Flame *first = scene_flame(60, 40, 20), *second = scene_flame(60, 40, 30);
    second->tone.gamma = 1;
    cuflame_render *render = scene_run(first, 1);
    double hits = hits_of(render);
    const char *a = save(render, "a");
    render = scene_run(second, 2);
    hits += hits_of(render);
    assert_ok(merge(a, save(render, "b"), a, &error));

    render = resume_and_run(a, NULL, 1);
    assert_near(hits_of(render), hits, 1e-6);
    assert_near(render->flame->sampling.quality, 50, 1e-9);
    assert_near(render->flame->tone.gamma, first->tone.gamma, 0);
    assert_near(cuflame_render_describe(render).iterate_seconds, 0, 0);
}

TEST(no_seed_is_used_twice_through_merges_and_resumes)
{
    Flame *flame = scene_flame(30, 20, 20);
    const char *one = save(scene_run(flame, 1), "one"), *sum = scene_path("sum");
    cuflame_render *render = scene_run(flame, 2);
    double second_hits = hits_of(render);
    const char *two = save(render, "two"), *three = save(scene_run(flame, 3), "three");
    assert_refused(merge(one, one, sum, &error), "both hold samples of seed 1");
    assert_ok(merge(one, two, sum, &error));
    assert_refused(merge(two, sum, sum, &error), "both hold samples of seed 2");

    double hits = hits_of(resume_and_run(sum, NULL, 2));
    double added = hits_of(resume_and_run(sum, scene_flame(30, 20, 60), 2)) - hits;
    assert_true(fabs(added - second_hits) > 1);

    const char *grown = save(resume_and_run(sum, scene_flame(30, 20, 60), 3), "grown");
    assert_refused(merge(grown, three, sum, &error), "seed 3");
    assert_refused(merge(grown, one, sum, &error), "seed 1");
    assert_ok(merge(save(resume_and_run(sum, NULL, 3), "only opened"), three, sum, &error));
}

TEST(escapes_that_were_made_up_for_are_not_made_up_for_again)
{
    const Flame *flame = parse_flame("size='40 30' scale='20' quality='100'",
                                     "<xform weight='9' linear='1' coefs='0.5 0 0 0.5 0.2 0'/>"
                                     "<xform weight='9' linear='1' coefs='1e30 0 0 1e30 1e30 0'/>");
    cuflame_render *render = scene_run(flame, 1);
    assert_true(render->retries > 0);
    const char *a = save(render, "escapes a"), *b = save(scene_run(flame, 2), "escapes b");
    assert_near(cuflame_render_describe(resume_and_run(a, NULL, 1)).iterate_seconds, 0, 0);
    assert_ok(merge(a, b, a, &error));
    render = resume_and_run(a, NULL, 1);
    assert_near(cuflame_render_describe(render).iterate_seconds, 0, 0);
    assert_near(render->flame->sampling.quality, 200, 4);
}

TEST(failed_save_leaves_no_file)
{
    cuflame_render *render = scene_run(scene_flame(30, 20, 5), 1);
    assert_refused(cuflame_render_save(render, "/dev/full", &error), "No space left");
    const char *path = save(render, "kept");
    int files = scene_file_count();
    assert_refused(merge(path, scene_path("missing"), path, &error), "missing: cannot read");
    assert_int_equal(scene_file_count(), files);
    resume_and_run(path, NULL, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finished_state_gives_its_picture_in_any_tone_without_iterating),
        cmocka_unit_test(histogram_of_several_batches_comes_back_exactly),
        cmocka_unit_test(resuming_draws_the_numbers_that_the_render_would_have_drawn_next),
        cmocka_unit_test(checkpoint_goes_on_to_the_flames_quality),
        cmocka_unit_test(state_takes_no_other_picture),
        cmocka_unit_test(merge_adds_hits_and_qualities_and_keeps_the_first_tone),
        cmocka_unit_test(no_seed_is_used_twice_through_merges_and_resumes),
        cmocka_unit_test(escapes_that_were_made_up_for_are_not_made_up_for_again),
        cmocka_unit_test(failed_save_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, scene_open, scene_close);
}
