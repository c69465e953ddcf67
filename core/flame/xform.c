/* The genome's xforms and their uses of variations. */
#include "base/array.h"
#include "flame/fields.h"
#include "flame/flame.h"

#include <stdlib.h>
#include <string.h>

Xform xform_default(void)
{
    Xform xform = {0};
    fields_reset(XFORM_FIELDS, &xform);
    return xform;
}

/* Gives a use that was copied texts and tracks of its own. On failure it has only some. */
static bool make_own(VariationUse *use)
{
    bool copied = tracks_make_own(&use->tracks);
    for (int i = 0; i < use->variation->text_count; i++)
        if (use->texts[i] && !(use->texts[i] = strdup(use->texts[i])))
            copied = false;
    return copied;
}

static void use_release(VariationUse *use)
{
    for (int i = 0; i < use->variation->text_count; i++)
        free(use->texts[i]);
    tracks_release(&use->tracks);
}

bool xform_copy(Xform *copy, const Xform *xform)
{
    *copy = *xform;
    leftovers_share(copy->leftovers);
    copy->uses = array_copy(xform->uses, xform->use_count, sizeof(VariationUse));
    copy->xaos = array_copy(xform->xaos, xform->xaos_count, sizeof(double));
    copy->motions = array_copy(xform->motions, xform->motion_count, sizeof(Motion));
    copy->motion_count = 0;
    copy->use_count = copy->uses ? xform->use_count : 0;
    bool has_parts = tracks_make_own(&copy->tracks);
    for (int i = 0; i < copy->use_count; i++)
        has_parts &= make_own(&copy->uses[i]);
    if (!has_parts || (xform->use_count && !copy->uses) || (xform->xaos_count && !copy->xaos) ||
        (xform->motion_count && !copy->motions))
        return false;
    for (int i = 0; i < xform->motion_count; i++) {
        copy->motion_count++;
        if (!xform_copy(&copy->motions[i].amplitude, &xform->motions[i].amplitude))
            return false;
    }
    return true;
}

void xform_release(Xform *xform)
{
    for (int i = 0; i < xform->motion_count; i++)
        xform_release(&xform->motions[i].amplitude);
    for (int i = 0; i < xform->use_count; i++)
        use_release(&xform->uses[i]);
    tracks_release(&xform->tracks);
    leftovers_release(&xform->leftovers);
    free(xform->motions);
    free(xform->uses);
    free(xform->xaos);
    *xform = xform_default();
}

VariationUse *xform_add_use(Xform *xform, const Variation *variation, Stage stage, double weight)
{
    VariationUse *uses = array_grow(xform->uses, xform->use_count, sizeof *uses);
    if (!uses)
        return NULL;
    xform->uses = uses;
    VariationUse *use = &uses[xform->use_count++];
    *use = (VariationUse){.variation = variation, .stage = stage, .weight = weight};
    for (int i = 0; i < variation->param_count; i++)
        use->params[i] = variation_param_fallback(variation, i, xform->formulas);
    return use;
}

VariationUse *xform_add_copy_of(Xform *xform, const VariationUse *use)
{
    VariationUse *copy = xform_add_use(xform, use->variation, use->stage, 0);
    if (!copy)
        return NULL;
    *copy = *use;
    return make_own(copy) ? copy : NULL;
}

void xform_remove_use(Xform *xform, int index)
{
    VariationUse *use = &xform->uses[index];
    use_release(use);
    memmove(use, use + 1, (size_t)(--xform->use_count - index) * sizeof *use);
}

void use_list_texts(const VariationUse *use, const char *texts[VARIATION_MAX_TEXTS])
{
    for (int i = 0; i < use->variation->text_count; i++)
        texts[i] = use->texts[i] ? use->texts[i] : use->variation->texts[i].fallback;
}

bool uses_are_alike(const VariationUse *a, const VariationUse *b)
{
    if (a->variation != b->variation || a->stage != b->stage ||
        a->priority_shift != b->priority_shift)
        return false;
    const char *ones[VARIATION_MAX_TEXTS] = {0}, *others[VARIATION_MAX_TEXTS] = {0};
    use_list_texts(a, ones);
    use_list_texts(b, others);
    for (int i = 0; i < VARIATION_MAX_TEXTS && ones[i] && others[i]; i++)
        if (strcmp(ones[i], others[i]) != 0)
            return false;
    return true;
}

VariationUse *xform_find_use(const Xform *xform, const Variation *variation, Stage stage)
{
    for (int i = 0; i < xform->use_count; i++)
        if (xform->uses[i].variation == variation && xform->uses[i].stage == stage)
            return &xform->uses[i];
    return NULL;
}

int xform_uses_before(const Xform *xform, const VariationUse *use)
{
    int repeat = 0;
    for (const VariationUse *earlier = xform->uses; earlier < use; earlier++)
        repeat += earlier->variation == use->variation && earlier->stage == use->stage;
    return repeat;
}

double xform_xaos(const Xform *from, int to)
{
    return to < from->xaos_count ? from->xaos[to] : 1;
}

bool xform_lengthen_xaos(Xform *xform, int count)
{
    if (count <= xform->xaos_count)
        return true;
    double *xaos = realloc(xform->xaos, (size_t)count * sizeof *xaos);
    if (!xaos)
        return false;
    xform->xaos = xaos;
    while (xform->xaos_count < count)
        xaos[xform->xaos_count++] = 1;
    return true;
}

void xform_trim_xaos(Xform *xform)
{
    while (xform->xaos_count > 0 && xform->xaos[xform->xaos_count - 1] == 1)
        xform->xaos_count--;
}
