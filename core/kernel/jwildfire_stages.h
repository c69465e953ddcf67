/* The stages of JWildfire's step. step.h has their order, and says what a driver defines. */
#pragma once

#include "kernel/mods.h"

#define CAMERA_EXTRAS(driver) (*camera_extras_in((driver)->constants, (driver)->extras_at))

/* Every step counts. A lost point is restarted at once only where that is rare: see
 * render/lost_points.h. */
STEP_FUNCTION void revive_points(Driver *driver)
{
    EACH_LANE (driver, lane)
        lane->history = lane->xform + 1;
    if (!driver->program->revives)
        return;
    RARE_LANES (driver, lane, is_lost(lane->point.v)) {
        lane->point.v = random_start(driver->program, &lane->random);
        lane->opacity.code = HIDDEN;
    }
}

STEP_FUNCTION void carry_mods(Driver *driver)
{
    const XformExtras *extras = xform_extras_in(driver->constants, driver->extras_at, 0);
    EACH_LANE (driver, lane)
        lane->cargo = stepped_mods(&extras[lane->xform], lane->cargo);
}

STEP_FUNCTION void copy_marks(Driver *driver)
{
    EACH_LANE (driver, lane)
        lane->sample.marks = lane->point.marks;
}

/* Those of other layers have no chance of being applied. In a blend one may have only some. */
STEP_FUNCTION void apply_final_xforms(Driver *driver)
{
    for (uint32_t number = 0; number < driver->final_count; number++) {
        const uint32_t index = driver->program->xform_count + number;
        if (driver->needs & NEEDS_LAYERS && xform_in(driver->constants, index)->opacity.chance == 0)
            continue;
        const real chance = apply_to_samples(driver, index).chance;
        if (driver->needs & NEEDS_CHANCE && chance < 1) {
            RARE_LANES (driver, lane, chance < 1)
                lane->sample = random_unit(&lane->random) < chance ? lane->sample : lane->point;
        }
    }
}

STEP_FUNCTION void drop_hidden_samples(Driver *driver)
{
    EACH_LANE (driver, lane)
        lane->opacity.code = lane->sample.marks & MARK_HIDDEN ? R(HIDDEN) : lane->opacity.code;
}

STEP_FUNCTION void drop_samples_by_chance(Driver *driver)
{
    EACH_LANE (driver, lane) {
        bool is_kept = random_unit(&lane->random) < lane->opacity.chance;
        lane->opacity.code = is_kept ? lane->opacity.code : R(HIDDEN);
    }
}

STEP_FUNCTION void pick_symmetric_copies(Driver *driver)
{
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    EACH_LANE (driver, lane)
        lane->sample.v = symmetric_copy(&extras, lane->sample.v, &lane->random);
}

STEP_FUNCTION void blur_roundly(Driver *driver, real blur)
{
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    EACH_LANE (driver, lane) {
        real radius = blur * defocus(&extras, lane->sample.v);
        radius *= blur_shortening(&extras, &lane->random);
        lane->sample.v = plus(lane->sample.v, polar(radius, TAU * random_unit(&lane->random), 0));
    }
}

/* The aperture's xform makes a point of its shape from a random one. Its colour is the shortening.
 */
STEP_FUNCTION void blur_by_aperture(Driver *driver, real blur)
{
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    EACH_LANE (driver, lane) {
        lane->waiting = lane->sample;
        lane->sample.color = blur_shortening(&extras, &lane->random);
        real reach = extras.aperture_reach * r_lerp(1, lane->sample.color, extras.aperture_fades);
        lane->sample.v = scaled(random_start(driver->program, &lane->random), reach);
    }
    apply_to_samples(driver, driver->program->xform_count + driver->final_count);
    EACH_LANE (driver, lane) {
        vec3 offset =
            scaled(lane->sample.v, blur * defocus(&extras, lane->waiting.v) * lane->sample.color);
        lane->sample = lane->waiting;
        lane->sample.v = plus(lane->sample.v, xyz(offset.x, offset.y, 0));
    }
}

STEP_FUNCTION void view_samples(Driver *driver)
{
    const Camera camera = *camera_in(driver->constants);
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    EACH_LANE (driver, lane)
        lane->sample.v = camera_space(&camera, &extras, lane->sample.v);
    if (driver->needs & NEEDS_APERTURE)
        blur_by_aperture(driver, camera.blur);
    else if (driver->needs & NEEDS_DEPTH_BLUR)
        blur_roundly(driver, camera.blur);
    EACH_LANE (driver, lane)
        lane->sample.v = in_perspective(&camera, &extras, lane->sample.v);
}

STEP_FUNCTION void code_colors(Driver *driver)
{
    const Camera camera = *camera_in(driver->constants);
    EACH_LANE (driver, lane)
        lane->color_code = camera_color_code(&camera, lane->sample.color, 0, &lane->random);
}

KERNEL_FUNCTION uint32_t paint_code(vec3 steps, Random *random)
{
    real dither = random_coarse(random) - 1;
    uint32_t red = r_to_index(r_clamp(steps.x + dither, 0, LAST_PAINT_STEP));
    uint32_t green = r_to_index(r_clamp(steps.y + dither, 0, LAST_PAINT_STEP));
    uint32_t blue = r_to_index(r_clamp(steps.z + dither, 0, LAST_PAINT_STEP));
    return red | green << PAINT_CODE_BITS | blue << 2 * PAINT_CODE_BITS;
}

/* `waiting` holds the paint, which may leave the range of a point's. */
STEP_FUNCTION void code_paints(Driver *driver)
{
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    EACH_LANE (driver, lane)
        lane->waiting.v = unpacked_paint(lane->sample.marks);
    if (driver->needs & NEEDS_MODS) {
        EACH_LANE (driver, lane) {
            Cargo mods = lane->cargo;
            lane->waiting.v =
                modded_paint(lane->waiting.v, mod_of(mods, MOD_GAMMA), mod_of(mods, MOD_CONTRAST),
                             mod_of(mods, MOD_SATURATION), mod_of(mods, MOD_HUE));
        }
    }
    if (driver->needs & NEEDS_DEPTH_FADE) {
        EACH_LANE (driver, lane)
            lane->waiting.v = faded_paint(&extras, lane->waiting.v, lane->sample.v.z);
    }
    EACH_LANE (driver, lane)
        lane->color_code = paint_code(scaled(lane->waiting.v, extras.paint_scale), &lane->random);
}

/* Leaves in `waiting` the place before the perspective. A device makes the rest of a hit from that
 * only if it is the nearest so far: see solid_bin.h. The colour code serves the stepper. */
STEP_FUNCTION void view_solid_samples(Driver *driver)
{
    const Camera camera = *camera_in(driver->constants);
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    EACH_LANE (driver, lane) {
        lane->waiting.v = camera_space(&camera, &extras, lane->sample.v);
        lane->sample.v = in_perspective(&camera, &extras, lane->waiting.v);
        vec3 steps = scaled(unpacked_paint(lane->sample.marks), extras.paint_scale);
        lane->color_code = paint_code(steps, &lane->random);
    }
}

/* Only a point in view is antialiased, so none comes in from outside. */
STEP_FUNCTION void bin_samples(Driver *driver)
{
    const Camera camera = *camera_in(driver->constants);
    const CameraExtras extras = CAMERA_EXTRAS(driver);
    const BinGrid grid = driver->program->grid;
    const real half_width = camera.to_bins.ox - R(0.5), half_height = camera.to_bins.oy - R(0.5);
    const bool antialiases = driver->needs & NEEDS_ANTIALIASING;
    EACH_LANE (driver, lane) {
        vec3 at = camera_place(&camera, lane->sample.v);
        bool is_in_view = (r_abs(at.x - camera.to_bins.ox) <= half_width) &
                          (r_abs(at.y - camera.to_bins.oy) <= half_height) &
                          (lane->sample.v.z == lane->sample.v.z);
        if (antialiases)
            at = plus(at, antialiasing_offset(&extras, &lane->random));
        lane->hits =
            grid_bin(grid, at, &lane->bin) & is_in_view & lane->counted & (lane->opacity.code >= 0);
    }
}
