#include "flame/flame.h"

#include "base/array.h"
#include "base/doubles.h"
#include "flame/fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Halving the opacity takes a tenth of the light: the exponent is log2(10). */
static const double VISIBILITY_EXPONENT = 3.321928094887362;

Flame *flame_new(void)
{
    Flame *flame = calloc(1, sizeof *flame);
    if (!flame)
        return NULL;
    fields_reset(FLAME_FIELDS, flame);
    if (flame_set_name(flame, ""))
        return flame;
    free(flame);
    return NULL;
}

static bool replace_text(char **place, const char *text)
{
    char *copy = text ? strdup(text) : NULL;
    if (text && !copy)
        return false;
    free(*place);
    *place = copy;
    return true;
}

bool flame_set_name(Flame *flame, const char *name)
{
    return replace_text(&flame->name, name);
}

bool flame_set_credit(Flame *flame, Credit credit, const char *text)
{
    return replace_text(&flame->credits[credit], text);
}

Xform *flame_add_xform(Flame *flame)
{
    Xform *xforms = array_grow(flame->xforms, flame->xform_count, sizeof *xforms);
    if (!xforms)
        return NULL;
    flame->xforms = xforms;
    xforms[flame->xform_count] = xform_default();
    return &xforms[flame->xform_count++];
}

Xform *flame_add_final(Flame *flame)
{
    if (flame->final)
        xform_release(flame->final);
    else
        flame->final = malloc(sizeof *flame->final);
    if (flame->final)
        *flame->final = xform_default();
    return flame->final;
}

void flame_remove_xform(Flame *flame, int index)
{
    Xform *removed = &flame->xforms[index];
    xform_release(removed);
    memmove(removed, removed + 1, (size_t)(--flame->xform_count - index) * sizeof *removed);
    for (Xform *xform = flame->xforms; xform < flame->xforms + flame->xform_count; xform++)
        if (index < xform->xaos_count)
            memmove(&xform->xaos[index], &xform->xaos[index + 1],
                    (size_t)(--xform->xaos_count - index) * sizeof *xform->xaos);
}

void flame_remove_final(Flame *flame)
{
    if (flame->final)
        xform_release(flame->final);
    free(flame->final);
    flame->final = NULL;
}

double flame_total_weight(const Flame *flame)
{
    double total = 0;
    for (int i = 0; i < flame->xform_count; i++)
        total += flame->xforms[i].weight;
    return total;
}

static bool copy_parts(Flame *copy, const Flame *flame)
{
    copy->curves = array_copy(flame->curves, CURVE_COUNT, sizeof(Curve));
    copy->mixer = array_copy(flame->mixer, 1, sizeof(Mixer));
    copy->palette.colors = array_copy(flame->palette.colors, flame->palette.count, sizeof(Color));
    if ((flame->curves && !copy->curves) || (flame->mixer && !copy->mixer) ||
        (flame->palette.count && !copy->palette.colors))
        return false;
    for (int i = 0; i < flame->xform_count; i++) {
        Xform *xform = flame_add_xform(copy);
        if (!xform || !xform_copy(xform, &flame->xforms[i]))
            return false;
    }
    if (flame->final && !(flame_add_final(copy) && xform_copy(copy->final, flame->final)))
        return false;
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        if (!flame_set_credit(copy, credit, flame->credits[credit]))
            return false;
    return flame_set_name(copy, flame->name);
}

cuflame_flame *cuflame_flame_copy(const cuflame_flame *flame)
{
    Flame *copy = array_copy(flame, 1, sizeof *flame);
    if (!copy)
        return NULL;
    copy->name = NULL;
    memset(copy->credits, 0, sizeof copy->credits);
    copy->xforms = copy->final = NULL;
    copy->xform_count = 0;
    if (copy_parts(copy, flame))
        return copy;
    cuflame_flame_free(copy);
    return NULL;
}

void cuflame_flame_free(cuflame_flame *flame)
{
    if (!flame)
        return;
    for (int i = 0; i < flame->xform_count; i++)
        xform_release(&flame->xforms[i]);
    flame_remove_final(flame);
    free(flame->xforms);
    free(flame->palette.colors);
    free(flame->curves);
    free(flame->mixer);
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        free(flame->credits[credit]);
    free(flame->name);
    free(flame);
}

const char *cuflame_flame_name(const cuflame_flame *flame)
{
    return flame->name;
}

cuflame_camera *cuflame_flame_camera(cuflame_flame *flame)
{
    return &flame->camera;
}

cuflame_sampling *cuflame_flame_sampling(cuflame_flame *flame)
{
    return &flame->sampling;
}

cuflame_tone *cuflame_flame_tone(cuflame_flame *flame)
{
    return &flame->tone;
}

void cuflame_camera_resize(cuflame_camera *camera, int width, int height, cuflame_fit fit)
{
    double across = (double)width / camera->width, down = (double)height / camera->height;
    camera->scale *= fit == CUFLAME_FIT_COVER ? fmax(across, down) : fmin(across, down);
    camera->width = width;
    camera->height = height;
}

bool camera_is_3d(const cuflame_camera *camera)
{
    return camera->pitch != 0 || camera->yaw != 0 || camera->perspective != 0 ||
           camera->depth_of_field != 0;
}

Color color_lerp(Color from, Color to, double share)
{
    return (Color){lerp(from.red, to.red, share), lerp(from.green, to.green, share),
                   lerp(from.blue, to.blue, share), lerp(from.alpha, to.alpha, share)};
}

bool palette_resize(Palette *palette, int count)
{
    Color *colors = malloc((size_t)count * sizeof *colors);
    if (!colors)
        return false;
    for (int i = 0; i < count; i++)
        colors[i] = (Color){.alpha = 1};
    free(palette->colors);
    palette->colors = colors;
    palette->count = count;
    return true;
}

Color palette_lookup(const Palette *palette, double color)
{
    int last = palette->count - 1;
    double place = clamp(color * (palette->ends_on_last ? last : palette->count), 0, last);
    int index = (int)(palette->rounds && !palette->linear ? place + 0.5 : place);
    Color low = palette->colors[index];
    if (!palette->linear || index == last)
        return low;
    return color_lerp(low, palette->colors[index + 1], place - index);
}

Xform xform_default(void)
{
    Xform xform = {0};
    fields_reset(XFORM_FIELDS, &xform);
    return xform;
}

bool xform_copy(Xform *copy, const Xform *xform)
{
    *copy = *xform;
    copy->uses = array_copy(xform->uses, xform->use_count, sizeof(VariationUse));
    copy->xaos = array_copy(xform->xaos, xform->xaos_count, sizeof(double));
    copy->motions = array_copy(xform->motions, xform->motion_count, sizeof(Motion));
    copy->motion_count = 0;
    if ((xform->use_count && !copy->uses) || (xform->xaos_count && !copy->xaos) ||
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

VariationUse *xform_find_use(const Xform *xform, const Variation *variation, Stage stage)
{
    for (int i = 0; i < xform->use_count; i++)
        if (xform->uses[i].variation == variation && xform->uses[i].stage == stage)
            return &xform->uses[i];
    return NULL;
}

double xform_xaos(const Xform *from, int to)
{
    return to < from->xaos_count ? from->xaos[to] : 1;
}

double flame_visibility(double opacity)
{
    return opacity > 0 ? pow(opacity, VISIBILITY_EXPONENT) : 0;
}

double flame_opacity_for(double visibility)
{
    return visibility > 0 ? pow(visibility, 1 / VISIBILITY_EXPONENT) : 0;
}

double flame_samples(const Flame *flame)
{
    return cuflame_flame_samples(flame, flame->sampling.quality);
}
