#include "animation/blend.h"

#include "animation/align.h"
#include "animation/blend_affine.h"
#include "animation/crossfade.h"
#include "animation/motion.h"
#include "animation/structure.h"

#include <math.h>
#include <stdlib.h>

static void blend_camera(cuflame_camera *camera, Flame *const *keys, const Mix *mix)
{
    camera->center_x = mix_numbers(mix, OF_KEYS(keys, camera.center_x));
    camera->center_y = mix_numbers(mix, OF_KEYS(keys, camera.center_y));
    camera->scale = mix_positive(mix, OF_KEYS(keys, camera.scale));
    camera->zoom = mix_numbers(mix, OF_KEYS(keys, camera.zoom));
    camera->rotate = mix_numbers(mix, OF_KEYS(keys, camera.rotate));
    camera->pixel_aspect = mix_between(mix, OF_KEYS(keys, camera.pixel_aspect));
    camera->pitch = mix_numbers(mix, OF_KEYS(keys, camera.pitch));
    camera->yaw = mix_numbers(mix, OF_KEYS(keys, camera.yaw));
    camera->perspective = mix_numbers(mix, OF_KEYS(keys, camera.perspective));
    camera->z_position = mix_numbers(mix, OF_KEYS(keys, camera.z_position));
    camera->depth_of_field = mix_between(mix, OF_KEYS(keys, camera.depth_of_field));
    camera->blur_curve = mix_between(mix, OF_KEYS(keys, camera.blur_curve));
}

static void blend_sampling(cuflame_sampling *sampling, Flame *const *keys, const Mix *mix)
{
    sampling->quality = mix_between(mix, OF_KEYS(keys, sampling.quality));
    sampling->supersample = (int)rint(mix_between(mix, OF_KEYS(keys, sampling.supersample)));
    sampling->filter_radius = mix_between(mix, OF_KEYS(keys, sampling.filter_radius));
    sampling->estimator_radius = mix_between(mix, OF_KEYS(keys, sampling.estimator_radius));
    sampling->estimator_minimum = mix_between(mix, OF_KEYS(keys, sampling.estimator_minimum));
    sampling->estimator_curve = mix_between(mix, OF_KEYS(keys, sampling.estimator_curve));
}

static void blend_tone(cuflame_tone *tone, Flame *const *keys, const Mix *mix)
{
    tone->brightness = mix_positive(mix, OF_KEYS(keys, tone.brightness));
    tone->gamma = mix_positive(mix, OF_KEYS(keys, tone.gamma));
    tone->gamma_threshold = mix_positive(mix, OF_KEYS(keys, tone.gamma_threshold));
    tone->vibrancy = mix_within(mix, OF_KEYS(keys, tone.vibrancy), 0, 1);
    tone->highlight_power = mix_numbers(mix, OF_KEYS(keys, tone.highlight_power));
    for (int i = 0; i < 3; i++)
        tone->background[i] = mix_within(mix, OF_KEYS(keys, tone.background[i]), 0, 1);
}

static void blend_shutter(Keyframe *key, Flame *const *keys, const Mix *mix)
{
    key->temporal_samples = (int)rint(mix_between(mix, OF_KEYS(keys, key.temporal_samples)));
    key->shutter = keys[0]->key.shutter;
    key->shutter_width = mix_between(mix, OF_KEYS(keys, key.shutter_width));
    key->shutter_exponent = mix_numbers(mix, OF_KEYS(keys, key.shutter_exponent));
}

static void blend_numbers(Xform *xform, const Xform *const *keys, const Mix *mix)
{
    xform->weight = mix_within(mix, OF_KEYS(keys, weight), 0, HUGE_VAL);
    xform->color = mix_within(mix, OF_KEYS(keys, color), 0, 1);
    xform->color_speed = mix_within(mix, OF_KEYS(keys, color_speed), 0, 1);
    xform->opacity = mix_within(mix, OF_KEYS(keys, opacity), 0, HUGE_VAL);
    xform->direct_color = mix_within(mix, OF_KEYS(keys, direct_color), 0, 1);
    xform->animate = mix_numbers(mix, OF_KEYS(keys, animate));
    for (int i = 0; i < xform->xaos_count; i++)
        xform->xaos[i] = mix_within(mix, OF_KEYS(keys, xaos[i]), 0, HUGE_VAL);
    for (int i = 0; i < xform->use_count; i++) {
        VariationUse *use = &xform->uses[i];
        use->weight = mix_numbers(mix, OF_KEYS(keys, uses[i].weight));
        for (int p = 0; p < use->variation->param_count; p++)
            use->params[p] = mix_numbers(mix, OF_KEYS(keys, uses[i].params[p]));
    }
}

static void blend_maps(Xform *xform, const Xform *const *keys, const Mix *mix, Spin spin, bool log)
{
    AffineKeys affines = {.turn = 2 * M_PI * spin.phase}, posts = {.turn = 0};
    for (int k = 0; k < mix->count; k++) {
        affines.maps[k] = keys[k]->affine;
        affines.spins[k] = spin.on && keys[k]->animate != 0;
        posts.maps[k] = keys[k]->post;
    }
    xform->affine = blend_affine(&affines, mix, log);
    xform->post = blend_affine(&posts, mix, log);
}

/* Replaces the xforms by copies that have followed their motions. Release `moved` in any case. */
static bool move_xforms(const Xform **xforms, Xform *moved, int count, double phase, bool borrow)
{
    for (int k = 0; k < count; k++) {
        if (!xform_copy(&moved[k], xforms[k]))
            return false;
        motion_apply(&moved[k], phase);
        xforms[k] = &moved[k];
    }
    for (int k = 0; borrow && count == 2 && k < count; k++)
        align_borrow_params(&moved[k], &moved[1 - k]);
    return true;
}

static bool blend_place(Flame *flame, int place, Flame *const *keys, const Mix *mix, Spin spin)
{
    Xform *xform = flame_place(flame, place);
    const Xform *xforms[MIX_MAX_KEYS];
    bool moves = false;
    for (int k = 0; k < MIX_MAX_KEYS; k++) {
        xforms[k] = flame_xform(keys[k], place);
        moves |= xforms[k]->motion_count > 0;
    }
    double presence = xform == flame->final ? crossfade_finals(xforms, mix) : 1;
    Xform *moved = moves ? calloc(MIX_MAX_KEYS, sizeof *moved) : NULL;
    bool ok = !moves || (moved && move_xforms(xforms, moved, mix->count, spin.phase,
                                              !blends_the_old_way(keys[0])));
    if (ok) {
        spin.on &= xform != flame->final;
        motion_remove(xform);
        blend_numbers(xform, xforms, mix);
        xform->opacity *= presence;
        blend_maps(xform, xforms, mix, spin, keys[0]->key.affine_blend == BLEND_LOG);
    }
    for (int k = 0; moved && k < mix->count; k++)
        xform_release(&moved[k]);
    free(moved);
    return ok;
}

Flame *blend_flames(Flame *const *keys, const Mix *mix, Spin spin)
{
    /* What has no halfway, such as the filter's shape, comes from the nearest key. */
    Flame nearest = *keys[mix->leader];
    nearest.palette = (Palette){0};
    nearest.curves = NULL;
    Flame *flame = cuflame_flame_copy(&nearest);
    if (!flame)
        return NULL;
    blend_camera(&flame->camera, keys, mix);
    blend_sampling(&flame->sampling, keys, mix);
    blend_tone(&flame->tone, keys, mix);
    flame->density_factor = mix_positive(mix, OF_KEYS(keys, density_factor));
    blend_shutter(&flame->key, keys, mix);
    for (int place = 0; place < flame_xforms_with_final(flame); place++) {
        if (!blend_place(flame, place, keys, mix, spin)) {
            cuflame_flame_free(flame);
            return NULL;
        }
    }
    return flame;
}
