#include "settings.h"

#include "macros.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t offset;
    enum { TEXT, REAL, WHOLE } kind;
    unsigned programs;
    const char *usual; /* its default, or NULL */
    const char *help;
    double low, high; /* a number's range, both included */
} Variable;

#define NAMED(field) #field, offsetof(Settings, field)
#define ANY_TEXT 0, 0
#define ANY_INT -2e9, 2e9
#define POSITIVE 1e-300, 1e300
#define BOTH (FLAM3_RENDER | FLAM3_ANIMATE)

static const Variable VARIABLES[] = {
    {NAMED(in), TEXT, BOTH, "-", "the flame file", ANY_TEXT},
    {NAMED(out), TEXT, BOTH, NULL, "the picture's name", ANY_TEXT},
    {NAMED(prefix), TEXT, BOTH, "", "what comes before a picture's number", ANY_TEXT},
    {NAMED(format), TEXT, BOTH, "png", "png, jpg or ppm", ANY_TEXT},
    {NAMED(jpeg), WHOLE, BOTH, "75", "the JPEG quality, 1 to 100", ANY_INT},
    {NAMED(qs), REAL, BOTH, "1", "a factor on the quality", POSITIVE},
    {NAMED(ss), REAL, BOTH, "1", "a factor on the size", POSITIVE},
    {NAMED(bpc), WHOLE, BOTH, "8", "bits per channel: 8, or 16 in PNG", ANY_INT},
    {NAMED(transparency), WHOLE, BOTH, "0", "alpha in place of the background", ANY_INT},
    {NAMED(pixel_aspect), REAL, BOTH, NULL, "a pixel's width over its height", POSITIVE},
    {NAMED(nthreads), WHOLE, BOTH, "0", "CPU threads; 0 for all cores", 0, 1024},
    {NAMED(verbose), WHOLE, BOTH, "1", "show progress", ANY_INT},
    {NAMED(earlyclip), WHOLE, BOTH, "0", "clip before the spatial filter", ANY_INT},
    {NAMED(apo_palette), WHOLE, BOTH, "0", "use only 255 of the palette's 256 colours", 0, 1},
    {NAMED(insert_palette), TEXT, BOTH, NULL, "if set, show the palette in the top rows", ANY_TEXT},
    {NAMED(isaac_seed), TEXT, BOTH, NULL, "any text, as the random seed", ANY_TEXT},
    {NAMED(seed), WHOLE, BOTH, NULL, "the seed if isaac_seed is not set", -9e18, 9e18},
    {NAMED(nick), TEXT, BOTH, NULL, "stored as flam3_nickname", ANY_TEXT},
    {NAMED(url), TEXT, BOTH, NULL, "stored as flam3_url", ANY_TEXT},
    {NAMED(id), TEXT, BOTH, NULL, "stored as flam3_id", ANY_TEXT},
    {NAMED(enable_png_comments), WHOLE, BOTH, "1", "store the flame in a PNG", ANY_INT},
    {NAMED(enable_jpeg_comments), WHOLE, BOTH, "1", "store the flame in a JPEG", ANY_INT},
    {NAMED(nstrips), WHOLE, FLAM3_RENDER, NULL, "render in this many strips", 1, 1e9},
    {NAMED(use_mem), REAL, FLAM3_RENDER, NULL, "bytes for the histogram", 1, 1e18},
    {NAMED(name_enable), WHOLE, FLAM3_RENDER, "0", "name pictures after their flames", ANY_INT},
    {NAMED(begin), WHOLE, FLAM3_ANIMATE, NULL, "the first frame", ANY_INT},
    {NAMED(end), WHOLE, FLAM3_ANIMATE, NULL, "the last frame", ANY_INT},
    {NAMED(time), WHOLE, FLAM3_ANIMATE, NULL, "the only frame", ANY_INT},
    {NAMED(frame), WHOLE, FLAM3_ANIMATE, NULL, "the same as time", ANY_INT},
    {NAMED(dtime), WHOLE, FLAM3_ANIMATE, "1", "the step between frames", 1, 2e9},
    {NAMED(fields), WHOLE, FLAM3_ANIMATE, "0", "odd rows come half a frame later", ANY_INT},
    {NAMED(write_genome), WHOLE, FLAM3_ANIMATE, "0", "also write PICTURE.flam3", ANY_INT},
};

/* flam3 takes whatever number a text begins with, or else zero, and scripts lean on that. */
static double read_number(const Variable *variable, const char *text)
{
    char *rest;
    double value = strtod(text, &rest);
    value = variable->kind == WHOLE ? trunc(value) : value;
    if (!(value >= variable->low && value <= variable->high))
        REFUSE("%s must be a number from %g to %g, not '%s'", variable->name, variable->low,
               variable->high, text);
    if (*rest)
        message("warning: %s=%s is taken as %g", variable->name, text, value);
    return value;
}

static void read_variable(const Variable *variable, void *field)
{
    const char *text = getenv(variable->name);
    bool given = text && *text;
    text = given ? text : variable->usual;
    if (variable->kind == TEXT)
        *(const char **)field = text;
    else if (text)
        *(Number *)field = (Number){given, read_number(variable, text)};
}

static bool is_set_otherwise(const char *name, double usual)
{
    const char *text = getenv(name);
    return text && *text && strtod(text, NULL) != usual;
}

/* Apophysis and Electric Sheep set `bits` on every call, and no value would better the picture. */
static void warn_of_unused_variables(const Settings *settings)
{
    static const char *const FOR_STORED_FLAMES[] = {"flam27", "hexpalette", "intpalette",
                                                    "print_edit_depth"};
    for (size_t i = 0; i < COUNT_OF(FOR_STORED_FLAMES); i++)
        if (is_set_otherwise(FOR_STORED_FLAMES[i], 0))
            message("warning: %s has no effect: cuflame writes flames in one form",
                    FOR_STORED_FLAMES[i]);
    if (is_set_otherwise("sub_batch_size", 10000))
        message("warning: sub_batch_size has no effect, except as an attribute of the flame");
    if (settings->verbose.value && is_set_otherwise("bits", 64))
        message("bits has no effect: the histogram always has 64");
}

static cuflame_file_format file_format_named(const char *name)
{
    if (strcmp(name, "png") == 0)
        return CUFLAME_FILE_PNG;
    if (strcmp(name, "jpg") == 0)
        return CUFLAME_FILE_JPEG;
    if (strcmp(name, "ppm") == 0)
        return CUFLAME_FILE_PPM;
    REFUSE("format must be png, jpg or ppm, not '%s'", name);
}

Settings settings_read(Program program)
{
    Settings settings = {0};
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++)
        if (VARIABLES[i].programs & program)
            read_variable(&VARIABLES[i], (char *)&settings + VARIABLES[i].offset);
    settings.file_format = file_format_named(settings.format);
    if (settings.bpc.value != 8 && settings.bpc.value != 16)
        REFUSE("bpc must be 8 or 16, not %g", settings.bpc.value);
    if (settings.bpc.value == 16 && settings.file_format != CUFLAME_FILE_PNG)
        REFUSE("bpc=16 needs format=png");
    warn_of_unused_variables(&settings);
    return settings;
}

void settings_print_help(Program program)
{
    printf("Usage: [VARIABLE=VALUE]... flam3-%s\n"
           "cuflame %s with flam3's interface: it takes no arguments, only these variables.\n\n",
           program == FLAM3_RENDER ? "render" : "animate", cuflame_version());
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
        const Variable *variable = &VARIABLES[i];
        if (!(variable->programs & program))
            continue;
        printf("  %-22s%s", variable->name, variable->help);
        if (variable->usual && *variable->usual)
            printf(" (default: %s)", variable->usual);
        putchar('\n');
    }
    printf("  %-22s%s\n", "flam3_palettes", "the path of flam3's library of numbered palettes");
}
