/* Tells twins apart from flames that merely look alike. */
#include "base/array.h"
#include "flame/flame.h"
#include "kernel/random.h"

#include <string.h>

static uint64_t with_numbers(uint64_t hash, const double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        /* Weights that were scaled to a sum of 1 differ in their last digits, and 0 has a sign. */
        float rounded = (float)numbers[i] + 0.0f;
        uint32_t bits;
        memcpy(&bits, &rounded, sizeof bits);
        hash = seed_branch(hash, bits);
    }
    return hash;
}

static uint64_t with_use(uint64_t hash, const VariationUse *use)
{
    for (const char *letter = use->variation->name; *letter; letter++)
        hash = seed_branch(hash, (unsigned char)*letter);
    hash = with_numbers(seed_branch(hash, use->stage), &use->weight, 1);
    return with_numbers(hash, use->params, use->variation->param_count);
}

static uint64_t with_xform(uint64_t hash, const Xform *xform, double share)
{
    const double numbers[] = {share, xform->opacity, xform->formulas, xform->use_count};
    hash = with_numbers(hash, numbers, COUNT_OF(numbers));
    hash = with_numbers(hash, xform->affine.m, 6);
    hash = with_numbers(hash, xform->post.m, 6);
    for (int i = 0; i < xform->use_count; i++)
        hash = with_use(hash, &xform->uses[i]);
    return with_numbers(hash, xform->xaos, xform->xaos_count);
}

uint64_t cuflame_flame_fingerprint(const cuflame_flame *flame)
{
    uint64_t hash = 0;
    double total = flame_total_weight(flame);
    for (int i = 0; i < flame->xform_count; i++)
        hash = with_xform(hash, &flame->xforms[i], flame->xforms[i].weight / total);
    return flame->final ? with_xform(hash, flame->final, 0) : hash;
}
