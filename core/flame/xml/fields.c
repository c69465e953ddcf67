#include "flame/xml/fields.h"

#include "flame/flame.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_FIELD = 6 };

/* flam3 numbers its filters in one order and applies them in another, so seven names give another
 * filter than they say. These are the names that give each, as its pictures show. */
static const char *const FILTERS[] = {[CUFLAME_FILTER_GAUSSIAN] = "gaussian",
                                      [CUFLAME_FILTER_HERMITE] = "hermite",
                                      [CUFLAME_FILTER_BOX] = "box",
                                      [CUFLAME_FILTER_TRIANGLE] = "triangle",
                                      [CUFLAME_FILTER_BELL] = "bell",
                                      [CUFLAME_FILTER_BSPLINE] = "bspline",
                                      [CUFLAME_FILTER_MITCHELL] = "lanczos3",
                                      [CUFLAME_FILTER_BLACKMAN] = "lanczos2",
                                      [CUFLAME_FILTER_CATROM] = "mitchell",
                                      [CUFLAME_FILTER_HANNING] = "blackman",
                                      [CUFLAME_FILTER_HAMMING] = "catrom",
                                      [CUFLAME_FILTER_LANCZOS3] = "hamming",
                                      [CUFLAME_FILTER_LANCZOS2] = "hanning",
                                      [CUFLAME_FILTER_QUADRATIC] = "quadratic",
                                      NULL};
static const char *const NO_YES[] = {"0", "1", NULL};
static const char *const PALETTE_MODES[] = {"step", "linear", NULL};
static const char *const TONE_MAPS[] = {"flam3", "apophysis", NULL};
static const char *const INTERPOLATIONS[] = {"linear", "smooth", NULL};
static const char *const AFFINE_BLENDS[] = {"log", "linear", "old", "older", NULL};
static const char *const PALETTE_BLENDS[] = {"hsv_circular", "hsv", "rgb", "sweep", NULL};
static const char *const SHUTTERS[] = {"box", "gaussian", "exp", NULL};
static const char *const FORMULAS[] = {
    [FORMULAS_FLAM3] = "flam3",
    [FORMULAS_COMPATIBLE] = "apophysis", /* as written flames have always called them */
    [FORMULAS_FRACTORIUM] = "fractorium",
    [FORMULAS_APOPHYSIS] = "apophysis7x",
    [FORMULAS_APOPHYSIS_PLUGINS] = "apophysis7x_plugins",
    [FORMULAS_COUNT] = NULL,
};
static const char *const MOTION_SHAPES[] = {"sin", "triangle", "hill", NULL};

#define FLAME(member) .offset = offsetof(Flame, member)
#define XFORM(member) .offset = offsetof(Xform, member)
#define MOTION(member) .offset = offsetof(Motion, member)
#define REALS(n) .type = FIELD_REAL, .count = n
#define WHOLES(n) .type = FIELD_WHOLE, .count = n
#define WORD(list) .type = FIELD_WORD, .count = 1, .words = list
#define FLAG(list) .type = FIELD_FLAG, .count = 1, .words = list
#define OPTIONAL .is_optional = true

const Field FLAME_FIELDS[] = {
    {"time", FLAME(key.time), REALS(1)},
    {"size", FLAME(camera.width), WHOLES(2)},
    {"center", FLAME(camera.center_x), REALS(2)},
    {"scale", FLAME(camera.scale), REALS(1)},
    {"zoom", FLAME(camera.zoom), REALS(1), OPTIONAL},
    {"rotate", FLAME(camera.rotate), REALS(1)},
    {"pixel_aspect", FLAME(camera.pixel_aspect), REALS(1), OPTIONAL},
    {"cam_pitch", FLAME(camera.pitch), REALS(1), OPTIONAL},
    {"cam_yaw", FLAME(camera.yaw), REALS(1), OPTIONAL},
    {"cam_perspective", FLAME(camera.perspective), REALS(1), OPTIONAL, .old_name = "cam_persp"},
    {"cam_zpos", FLAME(camera.z_position), REALS(1), OPTIONAL},
    {"cam_dof", FLAME(camera.depth_of_field), REALS(1), OPTIONAL},
    {"blur_curve", FLAME(camera.blur_curve), REALS(1), OPTIONAL},
    {"quality", FLAME(sampling.quality), REALS(1)},
    {"supersample", FLAME(sampling.supersample), WHOLES(1), .old_name = "oversample"},
    {"filter", FLAME(sampling.filter_radius), REALS(1)},
    {"filter_shape", FLAME(sampling.filter), WORD(FILTERS)},
    {"estimator_radius", FLAME(sampling.estimator_radius), REALS(1)},
    {"estimator_minimum", FLAME(sampling.estimator_minimum), REALS(1)},
    {"estimator_curve", FLAME(sampling.estimator_curve), REALS(1)},
    {"brightness", FLAME(tone.brightness), REALS(1)},
    {"gamma", FLAME(tone.gamma), REALS(1)},
    {"gamma_threshold", FLAME(tone.gamma_threshold), REALS(1)},
    {"vibrancy", FLAME(tone.vibrancy), REALS(1)},
    {"highlight_power", FLAME(tone.highlight_power), REALS(1)},
    {"background", FLAME(tone.background), REALS(3)},
    {"early_clip", FLAME(tone.early_clip), FLAG(NO_YES), OPTIONAL},
    {"tone_map", FLAME(tones_as_apophysis), FLAG(TONE_MAPS), OPTIONAL},
    {"density_factor", FLAME(density_factor), REALS(1), OPTIONAL},
    {"rand_range", FLAME(start_range), REALS(1), OPTIONAL},
    {"fuse", FLAME(warm_up), WHOLES(1), OPTIONAL},
    {"sub_batch_size", FLAME(orbit_length), WHOLES(1), OPTIONAL},
    {"palette_mode", FLAME(palette.linear), FLAG(PALETTE_MODES)},
    {"palette_ends_on_last", FLAME(palette.ends_on_last), FLAG(NO_YES), OPTIONAL},
    {"palette_rounds", FLAME(palette.rounds), FLAG(NO_YES), OPTIONAL},
    {"interpolation", FLAME(key.smooth), FLAG(INTERPOLATIONS), OPTIONAL},
    {"interpolation_type", FLAME(key.affine_blend), WORD(AFFINE_BLENDS),
     .old_name = "interpolation_space"},
    {"palette_interpolation", FLAME(key.palette_blend), WORD(PALETTE_BLENDS), OPTIONAL},
    {"hsv_rgb_palette_blend", FLAME(key.palette_rgb_share), REALS(1), OPTIONAL},
    {"temporal_samples", FLAME(key.temporal_samples), WHOLES(1), OPTIONAL},
    {"temporal_filter_type", FLAME(key.shutter), WORD(SHUTTERS), OPTIONAL},
    {"temporal_filter_width", FLAME(key.shutter_width), REALS(1), OPTIONAL},
    {"temporal_filter_exp", FLAME(key.shutter_exponent), REALS(1), OPTIONAL},
    {0},
};

const Field XFORM_FIELDS[] = {
    {"animate", XFORM(animate), REALS(1)},
    {"opacity", XFORM(opacity), REALS(1), OPTIONAL},
    {"var_color", XFORM(direct_color), REALS(1), OPTIONAL},
    {"coefs", XFORM(affine), REALS(6)},
    {"post", XFORM(post), REALS(6), OPTIONAL},
    {"formulas", XFORM(formulas), WORD(FORMULAS), OPTIONAL},
    {0},
};

const Field MOTION_FIELDS[] = {
    {"motion_frequency", MOTION(frequency), REALS(1)},
    {"motion_function", MOTION(shape), WORD(MOTION_SHAPES)},
    {0},
};

const char *const CURVE_NAMES[] = {"overall_curve", "red_curve", "green_curve", "blue_curve"};
const char *const CREDIT_NAMES[] = {"nick", "url", "notes"};

static size_t item_size(const Field *field)
{
    if (field->type == FIELD_REAL)
        return sizeof(double);
    return field->type == FIELD_FLAG ? sizeof(bool) : sizeof(int);
}

static void store(const Field *field, void *record, int item, double number)
{
    char *place = (char *)record + field->offset + (size_t)item * item_size(field);
    if (field->type == FIELD_REAL)
        *(double *)place = number;
    else if (field->type == FIELD_FLAG)
        *(bool *)place = number != 0;
    else
        *(int *)place = element_round(number);
}

static double load(const Field *field, const void *record, int item)
{
    const char *place = (const char *)record + field->offset + (size_t)item * item_size(field);
    if (field->type == FIELD_REAL)
        return *(const double *)place;
    return field->type == FIELD_FLAG ? *(const bool *)place : *(const int *)place;
}

static void read_field(Element *element, const char *name, const Field *field, void *record)
{
    double numbers[LONGEST_FIELD] = {0};
    if (field->words)
        numbers[0] = element_word(element, name, field->words);
    if (field->words ? numbers[0] >= 0 : element_numbers(element, name, numbers, field->count))
        for (int i = 0; i < field->count; i++)
            store(field, record, i, numbers[i]);
}

void fields_read(Element *element, const Field *fields, void *record)
{
    for (const Field *field = fields; field->name; field++) {
        if (field->old_name)
            read_field(element, field->old_name, field, record);
        read_field(element, field->name, field, record);
    }
}

void fields_write(FILE *out, const Field *fields, const void *record, const void *defaults)
{
    for (const Field *field = fields; field->name; field++) {
        double numbers[LONGEST_FIELD] = {0};
        bool is_needed = !field->is_optional;
        for (int i = 0; i < field->count; i++) {
            numbers[i] = load(field, record, i);
            is_needed = is_needed || numbers[i] != load(field, defaults, i);
        }
        if (is_needed && field->words)
            fprintf(out, " %s=\"%s\"", field->name, field->words[(int)numbers[0]]);
        else if (is_needed)
            write_numbers(out, field->name, numbers, field->count);
    }
}

static void write_number(FILE *out, double number)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    fputs(text, out);
}

void write_numbers(FILE *out, const char *name, const double *numbers, int count)
{
    fprintf(out, " %s=\"", name);
    for (int i = 0; i < count; i++) {
        fputs(i ? " " : "", out);
        write_number(out, numbers[i]);
    }
    fputc('"', out);
}
