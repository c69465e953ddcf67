#include "animation/blend.h"

#include "animation/align.h"
#include "animation/blend_affine.h"
#include "animation/crossfade.h"
#include "animation/motion.h"
#include "animation/structure.h"
#include "flame/fields.h"

#include <math.h>
#include <stdlib.h>

static double blend_by_rule(const Field *field, const Mix *mix, const double *values)
{
    switch (field->blend) {
    case RULE_FIRST:
        return values[0];
    case RULE_MIXED:
        return mix_numbers(mix, values);
    case RULE_MIXED_WITHIN:
        return mix_within(mix, values, field->blend_range.low, field->blend_range.high);
    case RULE_MIXED_BETWEEN:
        return mix_between(mix, values);
    case RULE_MIXED_POSITIVE:
        return mix_positive(mix, values);
    default:
        return values[mix->leader];
    }
}

static void blend_field(const Field *field, void *record, const void *const *keys, const Mix *mix)
{
    for (int i = 0; i < field->count; i++) {
        double values[MIX_MAX_KEYS] = {0};
        for (int k = 0; k < mix->count; k++)
            values[k] = field_get(field, keys[k], i);
        double blend = blend_by_rule(field, mix, values);
        field_set(field, record, i, field->type == FIELD_DOUBLE ? blend : rint(blend));
    }
}

static void blend_fields(const Field *fields, void *record, const void *const *keys, const Mix *mix)
{
    for (const Field *field = fields; field->name; field++)
        if (field->blend != RULE_AS_MAP)
            blend_field(field, record, keys, mix);
}

static void blend_numbers(Xform *xform, const Xform *const *keys, const Mix *mix)
{
    blend_fields(XFORM_FIELDS, xform, (const void *[]){keys[0], keys[1], keys[2], keys[3]}, mix);
    for (int i = 0; i < xform->xaos_count; i++)
        xform->xaos[i] = blend_by_rule(&XAOS_FIELD, mix, OF_KEYS(keys, xaos[i]));
    for (int i = 0; i < xform->use_count; i++) {
        VariationUse *use = &xform->uses[i];
        use->weight = mix_numbers(mix, OF_KEYS(keys, uses[i].weight));
        for (int p = 0; p < use->variation->param_count; p++)
            use->params[p] = mix_numbers(mix, OF_KEYS(keys, uses[i].params[p]));
    }
}

static Affine *map_of(const Field *field, const Xform *xform)
{
    return (Affine *)((const char *)xform + field->offset);
}

static void blend_maps(Xform *xform, const Xform *const *keys, const Mix *mix, Spin spin, bool log)
{
    for (const Field *field = XFORM_FIELDS; field->name; field++) {
        if (field->blend != RULE_AS_MAP)
            continue;
        AffineKeys maps = {.turn = field->spins ? 2 * M_PI * spin.phase : 0};
        for (int k = 0; k < mix->count; k++) {
            maps.maps[k] = *map_of(field, keys[k]);
            maps.spins[k] = field->spins && spin.on && keys[k]->animate != 0;
        }
        *map_of(field, xform) = blend_affine(&maps, mix, log);
    }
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
    bool is_final = place >= flame->xform_count;
    double presence = is_final ? crossfade_finals(xforms, mix) : 1;
    Xform *moved = moves ? calloc(MIX_MAX_KEYS, sizeof *moved) : NULL;
    bool ok = !moves || (moved && move_xforms(xforms, moved, mix->count, spin.phase,
                                              !blends_the_old_way(keys[0])));
    if (ok) {
        spin.on &= !is_final;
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
    Flame nearest = *keys[mix->leader];
    nearest.palette.colors = NULL;
    nearest.palette.count = 0;
    nearest.curves = NULL;
    Flame *flame = cuflame_flame_copy(&nearest);
    if (!flame)
        return NULL;
    blend_fields(FLAME_FIELDS, flame, (const void *[]){keys[0], keys[1], keys[2], keys[3]}, mix);
    for (int place = 0; place < flame_xforms_with_final(flame); place++) {
        if (!blend_place(flame, place, keys, mix, spin)) {
            cuflame_flame_free(flame);
            return NULL;
        }
    }
    return flame;
}
