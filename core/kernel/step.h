/* One step of the chaos game. Its order is written here and nowhere else: step_orbit moves the
 * walkers, and if the step is to be seen, step_sample finds what they plot.
 *
 * The text serves three drivers, which only schedule it: a CPU's team of vector lanes, a GPU's
 * thread, and the stepper. Before it includes this file, a driver defines
 *
 *   Driver                          with `program`, `constants`, a count `escapes`, and the
 *                                   program's `needs`, `extras_at` and `final_count`
 *   STEP_FUNCTION                   how a function that takes a Driver is declared
 *   EACH_LANE(driver, lane)         a loop in which `lane` points to each walker's Lane
 *   RARE_LANES(driver, lane, test)  the same for those that pass a test, which is seldom
 *   apply_picked_xforms(driver)     each point goes through the xform that it picks, and its lane
 *                                   gets that one's `xform` and `opacity`
 *   apply_to_samples(driver, index) all samples go through this xform; returns its Opacity
 *
 * A CPU vectorises each EACH_LANE. So test `needs` outside the loop, and copy constants first. */
#pragma once

#include "kernel/lane.h"

/* As in flam3, a point that has escaped starts afresh, and its step is neither plotted nor counted,
 * unless it is the fifth such in a row. */
STEP_FUNCTION void settle_points(Driver *driver)
{
    EACH_LANE (driver, lane)
        lane->history = has_escaped(lane->point.v) ? lane->history : lane->xform + 1;

    RARE_LANES (driver, lane, has_escaped(lane->point.v)) {
        lane->point.v = random_start(driver->program, &lane->random);
        if (lane->history >= ESCAPES_FORGIVEN * HISTORY_ESCAPE) {
            lane->history = lane->xform + 1;
        } else {
            lane->history += HISTORY_ESCAPE;
            lane->opacity.code = HIDDEN;
            driver->escapes += lane->counted;
        }
    }
}

/* flam3 has at most one. */
STEP_FUNCTION void apply_final_xform(Driver *driver)
{
    const Program *program = driver->program;
    const real chance = apply_to_samples(driver, program->xform_count).chance;
    RARE_LANES (driver, lane, (chance < 1) | has_escaped(lane->sample.v)) {
        if (chance < 1 && random_unit(&lane->random) >= chance)
            lane->sample = lane->point;
        else if (has_escaped(lane->sample.v) && program->restarts_after_final)
            lane->sample.v = random_start(program, &lane->random);
    }
}

STEP_FUNCTION void project_samples(Driver *driver)
{
    const Camera camera = *camera_in(driver->constants);
    const uint32_t needs = driver->needs;
    EACH_LANE (driver, lane)
        lane->sample.v = camera_project(&camera, needs, lane->sample.v, &lane->random);
}

/* One number decides whether a faint hit is plotted, and with which of the faint weights. */
STEP_FUNCTION void draw_faint_weights(Driver *driver)
{
    EACH_LANE (driver, lane) {
        real weight = r_floor(random_unit(&lane->random) * FAINT_WEIGHTS / lane->opacity.chance);
        real drawn = weight < FAINT_WEIGHTS ? weight * ENTRY_COUNT : R(HIDDEN);
        lane->opacity.code = lane->opacity.code == 0 ? drawn : lane->opacity.code;
    }
}

STEP_FUNCTION void find_hits(Driver *driver)
{
    const Camera camera = *camera_in(driver->constants);
    const BinGrid grid = driver->program->grid;
    EACH_LANE (driver, lane) {
        real code = lane->opacity.code;
        lane->color_code = camera_color_code(&camera, lane->sample.color, code, &lane->random);
        lane->hits =
            camera_bin(&camera, grid, lane->sample.v, &lane->bin) & lane->counted & (code >= 0);
    }
}

STEP_FUNCTION void sample_as_flam3(Driver *driver)
{
    if (driver->needs & NEEDS_FINAL)
        apply_final_xform(driver);
    if (driver->needs & NEEDS_3D_CAMERA)
        project_samples(driver);
    if (driver->needs & NEEDS_FAINT)
        draw_faint_weights(driver);
    find_hits(driver);
}

/* A kernel without them need not even read JWildfire's stages, which shortens its compilation. */
#ifdef WITHOUT_JWILDFIRE
#define settle_as_jwildfire settle_points
#define sample_as_jwildfire sample_as_flam3
#else
#include "kernel/jwildfire_stages.h"

STEP_FUNCTION void settle_as_jwildfire(Driver *driver)
{
    revive_points(driver);
    if (driver->needs & NEEDS_MODS)
        carry_mods(driver);
}

STEP_FUNCTION void view_and_code_samples(Driver *driver)
{
    if (driver->needs & NEEDS_3D_CAMERA)
        view_samples(driver);
    if (driver->needs & NEEDS_PAINT)
        code_paints(driver);
    else
        code_colors(driver);
}

STEP_FUNCTION void sample_as_jwildfire(Driver *driver)
{
    if (driver->needs & NEEDS_MARKS)
        copy_marks(driver);
    apply_final_xforms(driver);
    if (driver->needs & NEEDS_MARKS)
        drop_hidden_samples(driver);
    if (driver->needs & NEEDS_CHANCE)
        drop_samples_by_chance(driver);
    if (driver->needs & NEEDS_SYMMETRY)
        pick_symmetric_copies(driver);
    if (driver->needs & NEEDS_SOLID)
        view_solid_samples(driver);
    else
        view_and_code_samples(driver);
    bin_samples(driver);
}
#endif

STEP_FUNCTION void step_orbit(Driver *driver)
{
    apply_picked_xforms(driver);
    if (driver->needs & NEEDS_JWILDFIRE)
        settle_as_jwildfire(driver);
    else
        settle_points(driver);
}

STEP_FUNCTION void step_sample(Driver *driver)
{
    EACH_LANE (driver, lane) {
        lane->sample.v = lane->point.v;
        lane->sample.color = lane->point.color;
    }
    if (driver->needs & NEEDS_JWILDFIRE)
        sample_as_jwildfire(driver);
    else
        sample_as_flam3(driver);
}
