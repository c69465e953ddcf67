/* What JWildfire's files say of developing, beyond the rows of develop_fields.def: which of the
 * background's colours count, and the channel mixer's curves. */
#include "flame/jwildfire_background.h"
#include "flame/xml/field_text.h"
#include "flame/xml/reading.h"
#include "flame/xml/writing.h"

#include <stdlib.h>

static const char *const BACKGROUND_KINDS[] = {"SINGLE_COLOR", "GRADIENT_2X2", "GRADIENT_2X2_C",
                                               NULL};
static const char *const MIXER_MODES[] = {"OFF", "BRIGHTNESS", "RGB", "FULL", NULL};

/* Files from before the gradients have one colour and no type. */
static void read_background(Reading *reading, Element *element)
{
    int kind = element_word(element, "background_type", BACKGROUND_KINDS);
    if (kind < 0)
        kind = element_find(element, "background") ? BACKGROUND_PLAIN : BACKGROUND_QUARTERS;
    if (reading->reader->replaced & CUFLAME_REPLACE_BACKGROUND)
        kind = BACKGROUND_PLAIN;
    /* What we wrote reads back exactly, unless it has been edited. */
    Flame *flame = reading->flame;
    if (!reading->dialect->is_cuflame ||
        background_kind(flame, flame->tone.background) != (BackgroundKind)kind)
        background_settle(flame, (BackgroundKind)kind);
}

typedef struct {
    char text[48];
} Name;

/* `point` is left out if it is negative. */
static Name curve_attribute(int to, int from, const char *part, int point)
{
    Name name;
    int length =
        snprintf(name.text, sizeof name.text, "mixer_%c%c_curve_%s", "rgb"[to], "rgb"[from], part);
    if (point >= 0)
        snprintf(name.text + length, sizeof name.text - (size_t)length, "%d", point);
    return name;
}

static void read_curve(Element *element, int to, int from, MixerCurve *curve)
{
    int word = element_word(element, curve_attribute(to, from, "interpolation", -1).text,
                            INTERPOLATION_NAMES);
    if (word >= 0)
        curve->interpolation = (Interpolation)word;
    Name counted = curve_attribute(to, from, "point_count", -1);
    int count;
    if (!element_whole(element, counted.text, &count))
        return;
    if (count < 0 || count > MIXER_MAX_POINTS) {
        report_error(element->report, element->line, "%s is %d, and must be from 0 to %d",
                     counted.text, count, MIXER_MAX_POINTS);
        return;
    }
    *curve = (MixerCurve){.interpolation = curve->interpolation, .count = count};
    for (int i = 0; i < count; i++) {
        int x = 0;
        element_whole(element, curve_attribute(to, from, "x", i).text, &x);
        curve->x[i] = x;
        element_number(element, curve_attribute(to, from, "y", i).text, &curve->y[i]);
    }
}

static void read_mixer(Reading *reading, Element *element)
{
    int mode = element_word(element, "mixer_mode", MIXER_MODES);
    if (mode <= MIXER_OFF)
        return;
    Mixer *mixer = reading->flame->mixer = malloc(sizeof *mixer);
    if (!mixer) {
        report_out_of_memory(reading->report);
        return;
    }
    mixer_reset(mixer, (MixerMode)mode);
    for (int to = 0; to < 3; to++)
        for (int from = 0; from < 3; from++)
            if (mixer_uses(mixer, to, from))
                read_curve(element, to, from, &mixer->curves[to][from]);
}

void read_jwildfire_develop(Reading *reading, Element *element)
{
    read_background(reading, element);
    read_mixer(reading, element);
    /* The filter's type follows from its kernel. */
    element_take(element, "filter_type");
}

static void write_curve(FILE *out, int to, int from, const MixerCurve *curve)
{
    fprintf(out, " %s=\"%s\"", curve_attribute(to, from, "interpolation", -1).text,
            INTERPOLATION_NAMES[curve->interpolation]);
    fprintf(out, " %s=\"%d\"", curve_attribute(to, from, "point_count", -1).text, curve->count);
    for (int i = 0; i < curve->count; i++) {
        write_numbers(out, curve_attribute(to, from, "x", i).text, &curve->x[i], 1);
        write_numbers(out, curve_attribute(to, from, "y", i).text, &curve->y[i], 1);
    }
}

void write_jwildfire_develop(FILE *out, const Flame *flame)
{
    fprintf(out, " background_type=\"%s\"",
            BACKGROUND_KINDS[background_kind(flame, flame->tone.background)]);
    const Mixer *mixer = flame->mixer;
    if (!mixer)
        return;
    fprintf(out, " mixer_mode=\"%s\"", MIXER_MODES[mixer->mode]);
    for (int to = 0; to < 3; to++)
        for (int from = 0; from < 3; from++)
            if (mixer_uses(mixer, to, from))
                write_curve(out, to, from, &mixer->curves[to][from]);
}
