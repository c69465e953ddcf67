#include "overrides.h"

#include "allocation.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_hex_color(const char *text, double rgb[3])
{
    text = strcmp(text, "black") == 0 ? "000000" : strcmp(text, "white") == 0 ? "ffffff" : text;
    text += *text == '#';
    if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return false;
    unsigned long bits = strtoul(text, NULL, 16);
    for (int i = 0; i < 3; i++)
        rgb[i] = (double)(bits >> (16 - 8 * i) & 0xff) / 255;
    return true;
}

static char *parse_color(const Option *option, const char *text, void *field)
{
    (void)option;
    Color *color = field;
    color->given =
        read_hex_color(text, color->rgb) || read_numbers(text, ", ", color->rgb, 3, 0, 1);
    return color->given ? NULL : format_text("#RRGGBB, R,G,B from 0 to 1, black or white");
}

static char *parse_place(const Option *option, const char *text, void *field)
{
    (void)option;
    Place *place = field;
    place->given = read_numbers(text, ", ", place->xy, 2, -DBL_MAX, DBL_MAX);
    return place->given ? NULL : format_text("two numbers, X,Y");
}

static char *parse_factor(const Option *option, const char *text, void *field)
{
    Number *factor = field;
    double parts[2] = {0, 1};
    bool is_read = read_numbers(text, "^", parts, strchr(text, '^') ? 2 : 1, -DBL_MAX, DBL_MAX);
    factor->value = pow(parts[0], parts[1]);
    factor->given =
        is_read && parts[0] > 0 && factor->value >= option->low && factor->value <= option->high;
    return factor->given ? NULL
                         : format_text("a number from %g to %g, or a power such as 2^30",
                                       option->low, option->high);
}

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Overrides, name)

const Option SIZE_OPTIONS[] = {
    {"scale", "F", "the same view, F times larger", FIELD(parse_number, scale), .low = 1e-6,
     .high = 1e6},
    {"size", "WxH", "the same view at this size in pixels; also a width alone, 1080p or 4k",
     FIELD(parse_sides, size), .low = 1, .high = INT_MAX},
    {"fit", "contain|cover", "whether --size keeps all of the view (default), or is filled by it",
     FIELD(parse_choice, fit)},
    {"auto-frame", NULL, "choose centre, rotation and scale to show the whole attractor",
     FIELD(parse_flag, auto_frame)},
    {"quality", "Q", "samples per pixel", FIELD(parse_number, quality), .low = 1e-6, .high = 1e12},
    {"supersample", "N", "histogram bins along a pixel's side", FIELD(parse_whole, supersample),
     .low = 1, .high = 1000},
    {0}};

const Option CAMERA_OPTIONS[] = {
    {"zoom", "F", "F times closer, with the same number of samples; also a power, such as 2^30",
     FIELD(parse_factor, zoom), .low = 1e-30, .high = 1e30},
    {"center", "X,Y", "the point of the plane in the middle of the picture",
     FIELD(parse_place, center)},
    {"rotate", "DEGREES", "the picture's rotation, clockwise", FIELD(parse_number, rotate),
     .low = -1e6, .high = 1e6},
    {0}};

const Option TONE_OPTIONS[] = {
    {"brightness", "B", "the exposure; 4 is usual", FIELD(parse_number, brightness), .high = 1e9},
    {"auto-expose", NULL, "choose the exposure from the picture, as a close view needs",
     FIELD(parse_flag, auto_expose)},
    {"density-factor", "F", "multiplies the density; this is what --auto-expose chooses",
     FIELD(parse_factor, density_factor), .low = 1e-300, .high = 1e300},
    {"gamma", "G", "higher lifts the faint parts; 4 is usual", FIELD(parse_number, gamma),
     .low = 1e-3, .high = 1e3},
    {"vibrancy", "V", "1 keeps colours saturated, 0 applies gamma to each channel",
     FIELD(parse_number, vibrancy), .high = 1e3},
    {"background", "COLOUR", "#RRGGBB, R,G,B from 0 to 1, black or white",
     FIELD(parse_color, background)},
    {"early-clip", NULL, "apply gamma and clip before the spatial filter",
     FIELD(parse_flag, early_clip)},
    {0}};

const Option PALETTE_OPTION[] = {
    {"palette", "NAME|FILE[:NAME]",
     "a built-in palette, flam3:N, or one from a file of palettes, of flames or of a picture",
     FIELD(parse_text, palette.text)},
    {0}};

const Option SET_OPTION[] = {
    {"set", "PATH=V",
     "change a number, such as xform.2.julian_power=3; also += and *=. Repeatable; "
     "'cuflame edit FILE --list' shows the paths",
     FIELD(parse_assignment, amendments)},
    {0}};

const Option STRUCTURE_OPTIONS[] = {
    {"add", "xform|final|layer",
     "append a linear one; this and the next two go in order with --set",
     FIELD(parse_addition, amendments)},
    {"copy", "PART", "append a copy of such as xform.2", FIELD(parse_copy, amendments)},
    {"remove", "PART", "remove such as xform.1, final.0 or xform.2.julian",
     FIELD(parse_removal, amendments)},
    {0}};

static bool is_size_given(const Overrides *overrides)
{
    return overrides->size[0] > 0 || overrides->size[1] > 0;
}

void overrides_check(const Overrides *overrides, const Command *command)
{
    if (overrides->auto_expose && overrides->density_factor.given)
        usage_error(command, "--auto-expose chooses the --density-factor; give one of the two");
}

unsigned overrides_replaced(const Overrides *overrides)
{
    bool resizes = is_size_given(overrides) || overrides->scale.given;
    return (resizes ? CUFLAME_REPLACE_SIZE : 0) |
           (overrides->auto_frame ? CUFLAME_REPLACE_VIEW : 0) |
           (overrides->quality.given ? CUFLAME_REPLACE_QUALITY : 0) |
           (overrides->supersample.given ? CUFLAME_REPLACE_SUPERSAMPLE : 0) |
           (overrides->brightness.given || overrides->auto_expose ? CUFLAME_REPLACE_BRIGHTNESS
                                                                  : 0) |
           (overrides->gamma.given ? CUFLAME_REPLACE_GAMMA : 0) |
           (overrides->vibrancy.given ? CUFLAME_REPLACE_VIBRANCY : 0) |
           (overrides->background.given ? CUFLAME_REPLACE_BACKGROUND : 0) |
           (overrides->palette.text ? CUFLAME_REPLACE_PALETTE : 0) |
           amendments_replaced(&overrides->amendments);
}

static void replace(double *value, Number number)
{
    if (number.given)
        *value = number.value;
}

static int scaled_side(int side, double scale)
{
    return (int)lround(fmin(fmax(side * scale, 1), INT_MAX));
}

static bool has_size(const cuflame_camera *camera)
{
    return camera->width > 0 && camera->height > 0;
}

/* A side that is not given keeps the flame's shape. A flame without a size has no view to keep,
 * and keeps its scale. */
static void set_size(const Overrides *overrides, cuflame_camera *camera)
{
    int width = overrides->size[0], height = overrides->size[1];
    if (!has_size(camera)) {
        camera->width = width ? width : height;
        camera->height = height ? height : width;
    }
    width = width ? width : scaled_side(camera->width, (double)height / camera->height);
    height = height ? height : scaled_side(camera->height, (double)width / camera->width);
    cuflame_camera_resize(camera, width, height, overrides->fit);
}

static void resize(const Overrides *overrides, cuflame_camera *camera)
{
    if (is_size_given(overrides))
        set_size(overrides, camera);
    if (overrides->scale.given && has_size(camera)) {
        camera->width = scaled_side(camera->width, overrides->scale.value);
        camera->height = scaled_side(camera->height, overrides->scale.value);
        camera->scale *= overrides->scale.value;
    }
}

static bool recolor(const PaletteChoice *choice, cuflame_flame *flame, cuflame_error *error)
{
    return !choice->palettes ||
           cuflame_flame_set_palette(flame, choice->palettes, choice->index < 0 ? 0 : choice->index,
                                     error);
}

/* It changes `scale`, since `zoom` would multiply the samples. */
static bool move_camera(const Overrides *overrides, cuflame_flame *flame, cuflame_error *error)
{
    cuflame_camera *camera = cuflame_flame_camera(flame);
    if (overrides->center.given) {
        camera->center_x = overrides->center.xy[0];
        camera->center_y = overrides->center.xy[1];
    }
    replace(&camera->rotate, overrides->rotate);
    if (!overrides->zoom.given)
        return true;
    camera->scale *= overrides->zoom.value;
    return cuflame_flame_validate(flame, error);
}

static bool amend_and_frame(const Overrides *overrides, cuflame_flame *flame, cuflame_error *error)
{
    const Amendments *amendments = &overrides->amendments;
    bool frames = overrides->auto_frame;
    return (!frames || amendments_apply(amendments, AMEND_ALL_BUT_VIEW, flame, error)) &&
           cuflame_flame_validate(flame, error) &&
           (!frames || cuflame_flame_auto_frame(flame, error)) &&
           move_camera(overrides, flame, error) &&
           amendments_apply(amendments, frames ? AMEND_VIEW : AMEND_ALL, flame, error);
}

bool overrides_apply(const Overrides *overrides, cuflame_flame *flame, cuflame_error *error)
{
    resize(overrides, cuflame_flame_camera(flame));

    cuflame_sampling *sampling = cuflame_flame_sampling(flame);
    replace(&sampling->quality, overrides->quality);
    if (overrides->supersample.given)
        sampling->supersample = (int)overrides->supersample.value;

    cuflame_tone *tone = cuflame_flame_tone(flame);
    if (overrides->auto_expose)
        tone->brightness = CUFLAME_USUAL_BRIGHTNESS;
    replace(&tone->brightness, overrides->brightness);
    replace(cuflame_flame_density_factor(flame), overrides->density_factor);
    replace(&tone->gamma, overrides->gamma);
    replace(&tone->vibrancy, overrides->vibrancy);
    if (overrides->background.given)
        memcpy(tone->background, overrides->background.rgb, sizeof tone->background);
    tone->early_clip |= overrides->early_clip;
    return recolor(&overrides->palette, flame, error) && amend_and_frame(overrides, flame, error);
}
