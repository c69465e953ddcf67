#include "flame/xml/replaced.h"

#include "base/array.h"
#include "base/error.h"
#include "flame/limits.h"

enum { LEAST_FINAL_QUALITY = 50, FINAL_QUALITY = 200, MOST_NUMBERS = 3 };

static const struct {
    const char *name;
    int count; /* of its numbers */
    cuflame_replacement setting;
} ATTRIBUTES[] = {
    {"size", 2, CUFLAME_REPLACE_SIZE},
    {"center", 2, CUFLAME_REPLACE_VIEW},
    {"scale", 1, CUFLAME_REPLACE_VIEW},
    {"zoom", 1, CUFLAME_REPLACE_VIEW},
    {"cam_zoom", 1, CUFLAME_REPLACE_VIEW},
    {"rotate", 1, CUFLAME_REPLACE_VIEW},
    {"angle", 1, CUFLAME_REPLACE_VIEW},
    {"quality", 1, CUFLAME_REPLACE_QUALITY},
    {"supersample", 1, CUFLAME_REPLACE_SUPERSAMPLE},
    {"oversample", 1, CUFLAME_REPLACE_SUPERSAMPLE},
    {"brightness", 1, CUFLAME_REPLACE_BRIGHTNESS},
    {"gamma", 1, CUFLAME_REPLACE_GAMMA},
    {"vibrancy", 1, CUFLAME_REPLACE_VIBRANCY},
    {"background", 3, CUFLAME_REPLACE_BACKGROUND},
    {"background_cc", 3, CUFLAME_REPLACE_BACKGROUND},
    {"background_ul", 3, CUFLAME_REPLACE_BACKGROUND},
    {"background_ur", 3, CUFLAME_REPLACE_BACKGROUND},
    {"background_ll", 3, CUFLAME_REPLACE_BACKGROUND},
    {"background_lr", 3, CUFLAME_REPLACE_BACKGROUND},
};

static bool is_readable(Element *element, const char *name, int count)
{
    double numbers[MOST_NUMBERS];
    element_numbers(element, name, numbers, count);
    bool readable = !element->report->failed;
    report_release(element->report);
    return readable;
}

void replaced_drop_unreadable(xmlNode *node, unsigned replaced)
{
    if (!(replaced & ~(unsigned)CUFLAME_REPLACE_PREVIEW_QUALITY))
        return;
    Report unheard = {0};
    Element element = element_open(node, 1, &unheard);
    const xmlChar *faulty[COUNT_OF(ATTRIBUTES)] = {0};
    for (int i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        const Attribute *attribute = element_find(&element, ATTRIBUTES[i].name);
        if (attribute && (replaced & ATTRIBUTES[i].setting) &&
            !is_readable(&element, attribute->name, ATTRIBUTES[i].count))
            faulty[i] = (const xmlChar *)attribute->name;
    }
    element_close(&element);
    for (int i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        if (faulty[i] && ATTRIBUTES[i].setting == CUFLAME_REPLACE_SIZE)
            xmlSetProp(node, faulty[i], (const xmlChar *)"0 0");
        else if (faulty[i])
            xmlUnsetProp(node, faulty[i]);
    }
}

void replaced_lift_preview_quality(Flame *flame, unsigned replaced, const char *dialect, int line,
                                   Report *report)
{
    bool is_asked =
        (replaced & CUFLAME_REPLACE_PREVIEW_QUALITY) && !(replaced & CUFLAME_REPLACE_QUALITY);
    bool is_from_editor = strcmp(dialect, "flam3") != 0 && strcmp(dialect, "cuflame") != 0;
    if (!is_asked || !is_from_editor || flame->sampling.quality >= LEAST_FINAL_QUALITY)
        return;
    double preview = flame->sampling.quality;
    flame->sampling.quality = FINAL_QUALITY;
    /* A zoom multiplies the samples, unless the view is replaced. */
    if (flame_samples(flame) > LIMIT_SAMPLES && !(replaced & CUFLAME_REPLACE_VIEW))
        flame->sampling.quality = preview;
    else
        report_warning(report, line, "quality %g is an editor's preview: using %d", preview,
                       FINAL_QUALITY);
}

/* For the settings that have a range. Any finite number will do for the others. */
static void take_defaults(Flame *flame, unsigned replaced, const Flame *defaults)
{
    cuflame_camera *camera = &flame->camera;
    if (replaced & CUFLAME_REPLACE_VIEW) {
        camera->zoom = defaults->camera.zoom;
        camera->scale = defaults->camera.scale;
    }
    if (replaced & CUFLAME_REPLACE_QUALITY)
        flame->sampling.quality = defaults->sampling.quality;
    if (replaced & CUFLAME_REPLACE_SUPERSAMPLE)
        flame->sampling.supersample = defaults->sampling.supersample;
    if (replaced & CUFLAME_REPLACE_BRIGHTNESS)
        flame->tone.brightness = defaults->tone.brightness;
    if (replaced & CUFLAME_REPLACE_GAMMA)
        flame->tone.gamma = defaults->tone.gamma;
}

static bool validate_but_for_size(const Flame *flame, unsigned replaced, cuflame_error *error)
{
    Flame resized = *flame;
    if (replaced & CUFLAME_REPLACE_SIZE)
        resized.camera.width = resized.camera.height = 1;
    return cuflame_flame_validate(&resized, error);
}

bool replaced_validate(Flame *flame, unsigned replaced, cuflame_error *error)
{
    if (validate_but_for_size(flame, replaced, error))
        return true;
    Flame *defaults = flame_new();
    if (!defaults)
        return fail_out_of_memory(error);
    take_defaults(flame, replaced, defaults);
    cuflame_flame_free(defaults);
    return validate_but_for_size(flame, replaced, error);
}
