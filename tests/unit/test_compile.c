/* From the genome to the flat program: choices, structure, precision and the share-out of a job. */
#include "kernel/job.h"
#include "program/compile.h"
#include "support/check.h"
#include "support/devices.h"
#include "support/parse.h"
#include "support/scene.h"

static Compiled compiled_from(Flame *flame)
{
    Compiled compiled;
    HistogramShape canvas = {{96, 64, 0}, 64, .supersample = 1};
    assert_ok(compile(&compiled, &(Moment){flame, .weight = 1}, 1, canvas, false, &error));
    cuflame_flame_free(flame);
    return compiled;
}

static void assert_shares(const Program *program, uint32_t row, const double expected[4])
{
    double shares[4] = {0};
    for (uint32_t i = 0; i < 1 << 20; i++)
        shares[choose_xform(program->alias_table, 4, row, i << 12)] += 1.0 / (1 << 20);
    for (int i = 0; i < 4; i++)
        assert_near(shares[i], expected[i], expected[i] == 0 ? 0 : 1e-5);
}

TEST(xforms_are_picked_by_weight_and_xaos)
{
    Compiled compiled =
        compiled_from(test_flame("", "<xform weight='7.5' linear='1' chaos='3 0 1'/>"
                                     "<xform weight='0' linear='1' chaos='0 0 0'/>"));
    assert_true(compiled.program.needs & NEEDS_XAOS);
    assert_shares(&compiled.program, 0, (double[]){0.1, 0.15, 0.75, 0});
    assert_shares(&compiled.program, 3, (double[]){3 / 10.5, 0, 7.5 / 10.5, 0});
    assert_shares(&compiled.program, 4, (double[]){1, 0, 0, 0});
    compiled_release(&compiled);
}

TEST(a_flat_flame_pays_nothing_for_depth)
{
    const char *xform = "<xform weight='1' linear='1' zcone='1' flatten='1'/>";
    Compiled flat = compiled_from(test_flame("", xform));
    Compiled tilted = compiled_from(test_flame("cam_pitch='0.5'", xform));
    assert_int_equal(flat.program.needs, 0);
    assert_int_equal(flat.program.ranges[2].end - flat.program.ranges[2].first, 1);
    assert_int_equal(tilted.program.needs, NEEDS_Z | NEEDS_3D_CAMERA);
    assert_int_equal(tilted.program.ranges[2].end - tilted.program.ranges[2].first, 3);
    compiled_release(&flat);
    compiled_release(&tilted);
}

TEST(double_is_chosen_by_the_camera_or_a_variation)
{
    Flame *flame = test_flame("", "");
    assert_false(needs_double(flame));
    flame->camera.zoom = 16;
    assert_true(needs_double(flame));
    flame->camera.zoom = 0;
    flame->camera.center_x = 2e7;
    assert_true(needs_double(flame));
    cuflame_flame_free(flame);
    flame = test_flame("", "<xform weight='1' crackle2='1'/>");
    assert_true(needs_double(flame));
    cuflame_flame_free(flame);
}

TEST(moments_of_different_structure_are_refused)
{
    Flame *a = test_flame("", ""), *b = test_flame("", PLAIN_XFORM);
    Compiled compiled;
    assert_refused(compile(&compiled, (Moment[]){{a, .weight = 1}, {b, .weight = 1}}, 2,
                           (HistogramShape){{9, 9, 0}, 9, .supersample = 1}, false, &error),
                   "structure");
    cuflame_flame_free(a);
    cuflame_flame_free(b);
}

TEST(a_job_gives_each_moment_its_share_and_adds_up)
{

    Job job = job_make(1, 7 * 100 * 1000 - 333, 7, 100);
    double steps[3] = {0};
    uint64_t samples = 0;
    for (uint32_t team = 0; team < job.teams; team++) {
        for (uint64_t step = 0; step < job.steps;) {
            MomentRun in_moment = job_moment_run(&job, 3, team, step);
            assert_true(in_moment.end_step > step);
            assert_int_equal(job_moment_run(&job, 3, team, in_moment.end_step - 1).moment,
                             in_moment.moment);
            steps[in_moment.moment] += (double)(in_moment.end_step - step);
            step = in_moment.end_step;
        }
        samples += (job.steps - 1) * job.team_size + job_last_plotters(&job, team);
    }
    assert_int_equal(samples, job.samples);
    for (int i = 0; i < 3; i++)
        assert_near(steps[i], 7000 / 3.0, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xforms_are_picked_by_weight_and_xaos),
        cmocka_unit_test(a_flat_flame_pays_nothing_for_depth),
        cmocka_unit_test(double_is_chosen_by_the_camera_or_a_variation),
        cmocka_unit_test(moments_of_different_structure_are_refused),
        cmocka_unit_test(a_job_gives_each_moment_its_share_and_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
