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
    fields_reset(LAYER_FIELDS, flame);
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

Xform *flame_append_final(Flame *flame)
{
    Xform *finals = array_grow(flame->final, flame->final_count, sizeof *finals);
    if (!finals)
        return NULL;
    flame->final = finals;
    finals[flame->final_count] = xform_default();
    return &finals[flame->final_count++];
}

Xform *flame_add_final(Flame *flame)
{
    flame_remove_final(flame);
    return flame_append_final(flame);
}

bool flame_copy_xaos_to_last(Flame *flame, int original)
{
    Xform *end = flame->xforms + flame->xform_count;
    for (Xform *xform = flame->xforms; xform < end; xform++)
        if (xform_xaos(xform, original) != 1 && !xform_lengthen_xaos(xform, flame->xform_count))
            return false;
    for (Xform *xform = flame->xforms; xform < end; xform++)
        if (xform->xaos_count >= flame->xform_count)
            xform->xaos[flame->xform_count - 1] = xform->xaos[original];
    return true;
}

bool flame_adopt_xform(Flame *flame, Xform *xform, bool is_final)
{
    Xform *place = is_final ? flame_append_final(flame) : flame_add_xform(flame);
    if (place)
        *place = *xform;
    else
        xform_release(xform);
    return place != NULL;
}

bool flame_add_layer(Flame *flame, Flame *layer)
{
    Flame **layers =
        layer ? array_grow(flame->layers, flame->further_layers, sizeof(Flame *)) : NULL;
    if (!layers) {
        cuflame_flame_free(layer);
        return false;
    }
    flame->layers = layers;
    layers[flame->further_layers++] = layer;
    return true;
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
    while (flame->final_count > 0)
        xform_release(&flame->final[--flame->final_count]);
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

void flame_forget_leftovers(Flame *flame)
{
    leftovers_release(&flame->leftovers);
    leftovers_release(&flame->layer_leftovers);
    for (int place = 0; place < flame_xforms_with_final(flame); place++) {
        Xform *xform = flame_place(flame, place);
        leftovers_release(&xform->leftovers);
        for (int i = 0; i < xform->motion_count; i++)
            leftovers_release(&xform->motions[i].amplitude.leftovers);
    }
    for (int i = 0; i < flame->further_layers; i++)
        flame_forget_leftovers(flame->layers[i]);
}

static bool palette_make_own(Palette *palette)
{
    const PaletteOrigin *origin = palette->count > 0 ? palette->origin : NULL;
    size_t size = origin ? sizeof *origin + (size_t)origin->count * sizeof(Color) : 0;
    palette->origin = array_copy(origin, 1, size);
    palette->colors = array_copy(palette->colors, palette->count, sizeof(Color));
    return (!origin || palette->origin) && (palette->count == 0 || palette->colors);
}

static bool copy_parts(Flame *copy, const Flame *flame)
{
    leftovers_share(copy->leftovers);
    leftovers_share(copy->layer_leftovers);
    bool are_own = tracks_make_own(&copy->tracks);
    are_own &= tracks_make_own(&copy->layer_tracks);
    are_own &= palette_make_own(&copy->palette);
    copy->curves = array_copy(flame->curves, CURVE_COUNT, sizeof(Curve));
    copy->mixer = array_copy(flame->mixer, 1, sizeof(Mixer));
    if (!are_own || (flame->curves && !copy->curves) || (flame->mixer && !copy->mixer))
        return false;
    for (int i = 0; i < flame->xform_count; i++) {
        Xform *xform = flame_add_xform(copy);
        if (!xform || !xform_copy(xform, &flame->xforms[i]))
            return false;
    }
    for (int i = 0; i < flame->final_count; i++) {
        Xform *final = flame_append_final(copy);
        if (!final || !xform_copy(final, &flame->final[i]))
            return false;
    }
    for (int i = 0; i < flame->further_layers; i++)
        if (!flame_add_layer(copy, cuflame_flame_copy(flame->layers[i])))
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
    copy->layers = NULL;
    copy->xform_count = copy->final_count = copy->further_layers = 0;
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
    for (int i = 0; i < flame->further_layers; i++)
        cuflame_flame_free(flame->layers[i]);
    free(flame->layers);
    free(flame->xforms);
    free(flame->palette.colors);
    palette_forget_origin(&flame->palette);
    free(flame->curves);
    free(flame->mixer);
    tracks_release(&flame->tracks);
    tracks_release(&flame->layer_tracks);
    leftovers_release(&flame->leftovers);
    leftovers_release(&flame->layer_leftovers);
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

double *cuflame_flame_density_factor(cuflame_flame *flame)
{
    return &flame->density_factor;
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
    palette_forget_origin(palette);
    return true;
}

void palette_forget_origin(Palette *palette)
{
    free(palette->origin);
    palette->origin = NULL;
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
