/* The drivers of kernel/step.h must plot one distribution, whichever stages a flame needs. The
 * stepper is the reference, and each device is held against it in each of its modes. */
#include "probe/stepper.h"
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <stdlib.h>

enum { CELL = 16, CELLS_ACROSS = 96 / CELL, CELLS = CELLS_ACROSS * 64 / CELL, SAMPLES = 1 << 19 };

/* As a share of all light. Two runs of one driver differ by under half of this. */
static const double TOLERANCE = 0.03;

typedef struct {
    const char *name, *attributes, *children;
    double fade; /* the opacity of the first two xforms, if not 0 */
} StageCase;

#define JWILDFIRE "version='JWildfire V9.00' "

/* The first is plain, and each of the others differs from it by the stage that it names. */
static const StageCase CASES[] = {
    {"plain", "", "", 0},
    {"xaos", "", "<xform weight='2' color='.5' julia='1' chaos='0 1 0'/>", 0},
    {"pre and post", "", "<xform weight='2' pre_blur='1' swirl='1' post_spherical='1'/>", 0},
    {"direct colour", "", "<xform weight='2' dc_linear='1' coefs='.4 0 0 .4 0 0'/>", 0},
    {"hidden xform", "", "<xform weight='2' linear='1' coefs='.4 0 0 .4 0 0' opacity='0'/>", 0},
    {"escapes", "", "<xform weight='9' linear='1' coefs='0 0 0 0 1e12 0'/>", 0},
    {"final", "", "<finalxform bubble='1' color='0' color_speed='.5'/>", 0},
    {"final by chance", "", "<finalxform spherical='1' opacity='.5'/>", 0},
    {"final that escapes", "", "<finalxform linear='1' coefs='0 0 0 0 1e12 0'/>", 0},
    {"3D camera", "cam_pitch='1' cam_perspective='.3'", "<finalxform linear='1' zcone='1'/>", 0},
    {"depth of field", "cam_dof='8' cam_zpos='1'", "", 0},
    {"faint", "", "", 0.021},
    {"antialiasing", JWILDFIRE "antialias_amount='1' antialias_radius='4'", "", 0},
    {"plotted by chance", JWILDFIRE, "", 0.5},
    {"priorities", JWILDFIRE,
     "<xform weight='2' swirl='.5' post_curl='1' post_curl_c1='1' post_curl_fx_priority='0' "
     "linear='.3' "
     "spherical='.2' spherical_fx_priority='-1' julia='.3' julia_fx_priority='1'/>",
     0},
    {"hidden points", JWILDFIRE, "<finalxform crop='1' crop_zero='1' crop_left='0'/>", 0},
    {"finals", JWILDFIRE, "<finalxform bubble='1'/><finalxform linear='1' coefs='1 0 0 1 1 0'/>",
     0},
    {"lost points", JWILDFIRE, "<xform weight='2' linear='1e300' coefs='0 0 0 0 1e300 0'/>", 0},
    {"target", JWILDFIRE, "<xform weight='5' linear='1' color_type='TARGET' targetcolor='1 1 1'/>",
     0},
    {"distance", JWILDFIRE, "<finalxform swirl='1' color_type='DISTANCE' color='.3'/>", 0},
    {"cyclic", JWILDFIRE, "<xform weight='3' julia='1' color_type='CYCLIC' symmetry='.4'/>", 0},
    {"maps in space", JWILDFIRE "cam_roll='1' cam_pos_x='.5'",
     "<finalxform linear3D='1' yzCoefs='0 1 1 0 0 1' zxPost='1 0 1 1 0 0'/>", 0},
    {"point symmetry", JWILDFIRE "post_symmetry_type='POINT' post_symmetry_centre_x='.5'", "", 0},
    {"axis symmetry", JWILDFIRE "post_symmetry_type='Y_AXIS'", "", 0},
    {"focus", JWILDFIRE "cam_dof='8' new_dof='1'", "", 0},
    {"depth fade", JWILDFIRE "cam_zdimish='1' cam_zdimdist='1' cam_zdimcolor='1 0 1'", "", 0},
};

enum { CASE_COUNT = sizeof CASES / sizeof *CASES };

/* What a counted sample adds, on average, to each channel of each cell of the picture. */
typedef struct {
    double light[CELLS][4];
} Distribution;

static Flame *flame_of(const StageCase *stage_case)
{
    Flame *flame = test_flame(stage_case->attributes, stage_case->children);
    if (stage_case->fade != 0)
        flame->xforms[0].opacity = flame->xforms[1].opacity = stage_case->fade;
    return flame;
}

static double *cell_of(Distribution *distribution, size_t bin)
{
    return distribution->light[bin / 96 / CELL * CELLS_ACROSS + bin % 96 / CELL];
}

static void divide(Distribution *distribution, double samples)
{
    for (int i = 0; i < 4 * CELLS; i++)
        distribution->light[i / 4][i % 4] /= samples;
}

static double distance(const Distribution *a, const Distribution *b)
{
    double apart = 0, total = 0;
    for (int i = 0; i < 4 * CELLS; i++) {
        apart += fabs(a->light[i / 4][i % 4] - b->light[i / 4][i % 4]);
        total += b->light[i / 4][i % 4];
    }
    return apart / total;
}

static void add_sample(Distribution *distribution, const HitTables *tables, Sample sample)
{
    for (uint32_t channel = 0; channel < 4; channel++)
        cell_of(distribution, sample.bin)[channel] +=
            channel_amount(tables, sample.color_code, channel);
}

static Distribution by_stepper(const Flame *flame)
{
    Stepper *stepper = stepper_new(flame, STEPPER_MAX, flame->warm_up, NULL);
    assert_non_null(stepper);
    Program *program = &stepper->compiled.program;
    program->needs |= flame->camera.depth_of_field != 0 ? NEEDS_DEPTH_BLUR : 0;
    Distribution distribution = {0};
    double counted = 0;
    for (int step = 0; step < SAMPLES / STEPPER_MAX; step++) {
        Sample samples[STEPPER_MAX];
        stepper_step(stepper);
        stepper_sample(stepper, samples);
        for (size_t i = 0; i < STEPPER_MAX; i++) {
            counted += samples[i].counts;
            if (samples[i].hits)
                add_sample(&distribution, program->hit_tables, samples[i]);
        }
    }
    stepper_free(stepper);
    divide(&distribution, counted);
    return distribution;
}

static Distribution by_device(Device *device, const Flame *flame, cuflame_dispatch dispatch,
                              bool is_double)
{
    static Bin bins[96 * 64];
    SampleCounts counts = plot_bins(device, flame, dispatch, is_double, SAMPLES, bins);
    Distribution distribution = {0};
    for (size_t i = 0; i < sizeof bins / sizeof *bins; i++)
        for (int channel = 0; channel < 4; channel++)
            cell_of(&distribution, i)[channel] += (double)bins[i].sums[channel];
    divide(&distribution, (double)(counts.samples - counts.escapes));
    return distribution;
}

DEVICE_TEST(a_device_plots_what_the_stepper_does)
{
    cuflame_dispatch last = device == shared_cpu() ? CUFLAME_DISPATCH_SWITCH : CUFLAME_DISPATCH_JIT;
    for (const StageCase *each = CASES; each < CASES + CASE_COUNT; each++) {
        Flame *flame = flame_of(each);
        Distribution reference = by_stepper(flame);
        for (cuflame_dispatch dispatch = CUFLAME_DISPATCH_SWITCH; dispatch <= last; dispatch++)
            for (int is_double = 0; is_double <= 1; is_double++) {
                Distribution plotted = by_device(device, flame, dispatch, is_double);
                double apart = distance(&plotted, &reference);
                if (!(apart < TOLERANCE))
                    fail_msg("%s, dispatch %d, in %s: %.3f apart", each->name, dispatch,
                             is_double ? "double" : "single", apart);
            }
        cuflame_flame_free(flame);
    }
}

TEST(the_cases_can_be_told_apart)
{
    Distribution plain;
    for (const StageCase *each = CASES; each < CASES + CASE_COUNT; each++) {
        Flame *flame = flame_of(each);
        Distribution distribution = by_stepper(flame);
        if (each == CASES)
            plain = distribution;
        else if (!(distance(&distribution, &plain) > 5 * TOLERANCE))
            fail_msg("%s is too like the plain flame", each->name);
        cuflame_flame_free(flame);
    }
}

TEST(sampling_leaves_the_orbits_alone)
{
    Flame *flame = test_flame("", "<finalxform julia='1' opacity='.5'/>");
    Stepper *sampled = stepper_new(flame, 8, 0, NULL), *unsampled = stepper_new(flame, 8, 20, NULL);
    for (int step = 0; step < 20; step++) {
        Sample samples[8];
        stepper_step(sampled);
        stepper_sample(sampled, samples);
    }
    assert_memory_equal(sampled->walkers, unsampled->walkers, 8 * sizeof(Probe));
    stepper_free(sampled);
    stepper_free(unsampled);
    cuflame_flame_free(flame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(a_device_plots_what_the_stepper_does),
        cmocka_unit_test(the_cases_can_be_told_apart),
        cmocka_unit_test(sampling_leaves_the_orbits_alone),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
