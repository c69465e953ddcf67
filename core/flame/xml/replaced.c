#include "flame/xml/replaced.h"

#include "flame/fields.h"
#include "flame/limits.h"

#include <float.h>
#include <string.h>

enum { LEAST_FINAL_QUALITY = 50, FINAL_QUALITY = 200 };

/* Attributes that are not in the field table, but that the reader turns into one of its fields. */
static const Field OTHER_SPELLINGS[] = {
    {"cam_zoom", .count = 1, .replacement = CUFLAME_REPLACE_VIEW},
    {"angle", .count = 1, .replacement = CUFLAME_REPLACE_VIEW},
    {0},
};

static bool is_readable(Element *element, const char *name, int count)
{
    double numbers[FIELD_MAX_ITEMS];
    element_numbers(element, name, numbers, count);
    bool readable = !element->report->failed;
    report_release(element->report);
    return readable;
}

/* The element points into its node, and so is opened anew after a change. */
static void drop_if_unreadable(Element *element, const char *name, const Field *field)
{
    const Attribute *attribute = name ? element_find(element, name) : NULL;
    if (!attribute || is_readable(element, name, field->count))
        return;
    if (field->replacement == CUFLAME_REPLACE_SIZE)
        xmlSetProp(element->node, (const xmlChar *)attribute->name, (const xmlChar *)"0 0");
    else
        xmlUnsetProp(element->node, (const xmlChar *)attribute->name);
    element_close(element);
    *element = element_open(element->node, 1, element->report);
}

static void drop_among(Element *element, const Field *fields, unsigned replaced)
{
    for (const Field *field = fields; field->name; field++) {
        if (replaced & field->replacement) {
            drop_if_unreadable(element, field->name, field);
            drop_if_unreadable(element, field->old_name, field);
        }
    }
}

void replaced_drop_unreadable(xmlNode *node, unsigned replaced)
{
    if (!(replaced & ~(unsigned)CUFLAME_REPLACE_PREVIEW_QUALITY))
        return;
    Report unheard = {0};
    Element element = element_open(node, 1, &unheard);
    drop_among(&element, FLAME_FIELDS, replaced);
    drop_among(&element, OTHER_SPELLINGS, replaced);
    element_close(&element);
}

void replaced_fold_zoom(Flame *flame, unsigned replaced)
{
    if (!(replaced & CUFLAME_REPLACE_ZOOM))
        return;
    flame->camera.scale = cuflame_camera_pixels_per_unit(&flame->camera);
    flame->camera.zoom = 0;
}

bool cuflame_is_preview_quality(double quality, const char *dialect)
{
    return quality < LEAST_FINAL_QUALITY && strcmp(dialect, "flam3") != 0 &&
           strcmp(dialect, "cuflame") != 0;
}

void replaced_lift_preview_quality(Flame *flame, unsigned replaced, const char *dialect, int line,
                                   Report *report)
{
    bool is_asked =
        (replaced & CUFLAME_REPLACE_PREVIEW_QUALITY) && !(replaced & CUFLAME_REPLACE_QUALITY);
    if (!is_asked || !cuflame_is_preview_quality(flame->sampling.quality, dialect))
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

/* A field without a range cannot be at fault, and the size stays since the view depends on it. */
static void take_defaults(Flame *flame, unsigned replaced)
{
    for (const Field *field = FLAME_FIELDS; field->name; field++)
        if ((replaced & field->replacement & ~(unsigned)CUFLAME_REPLACE_SIZE) &&
            (field->range.low > -DBL_MAX || field->range.high < DBL_MAX))
            field_reset(field, flame);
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
    take_defaults(flame, replaced);
    return validate_but_for_size(flame, replaced, error);
}
