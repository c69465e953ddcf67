/* `cuflame genome`: new flames, as XML. */
#include "cast.h"
#include "message.h"
#include "palette_choice.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* The first three have as many parents as their number. */
typedef enum { RANDOM, MUTATE, CROSS, PALETTES } Method;

typedef struct {
    const char *output, *variations;
    PaletteChoice palette;
    Seed seed;
    int count, symmetry;
    bool quiet;
    Picking picking;
    Overrides overrides;
} Settings;

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Settings, name)

static const Option GENOME_OPTIONS[] = {
    {"output", "FILE", "where the XML goes (default: standard output)", FIELD(parse_text, output),
     .letter = 'o'},
    {"count", "N", "how many flames (default: 1)", FIELD(parse_int, count), .low = 1,
     .high = 100000},
    {"seed", "N", "the same seed gives the same flames (default: a new one, which is printed)",
     FIELD(parse_seed, seed)},
    {"variations", "A,B,...", "new xforms use only these", FIELD(parse_text, variations)},
    {"symmetry", "N", "N-fold, and mirrored too if negative; 1 for none (default: by chance)",
     FIELD(parse_int, symmetry), .low = -64, .high = 64},
    {"palette", "NAME|FILE[:NAME]",
     "a built-in palette, or any or one of those in a .ugr, .gradient or .map file",
     FIELD(parse_text, palette.text)},
    {"quiet", NULL, "no progress", FIELD(parse_flag, quiet), .letter = 'q'},
    {0}};

static Method take_method(Operands *operands, const Command *command)
{
    static const char *const NAMES[] = {"random", "mutate", "cross", "palettes"};
    if (operands->count == 0)
        usage_error(command, "say random, mutate, cross or palettes");
    const char *word = *operands->words++;
    operands->count--;
    Method method = RANDOM;
    while (strcmp(word, NAMES[method]) != 0)
        if (method++ == PALETTES)
            usage_error(command, "expected random, mutate, cross or palettes, not '%s'", word);
    if ((method == MUTATE || method == CROSS) && operands->count == 0)
        usage_error(command, "name the flames to %s", word);
    if ((method == RANDOM || method == PALETTES) && operands->count > (method == PALETTES))
        usage_error(command, "'%s' is one word too many", operands->words[operands->count - 1]);
    return method;
}

static int list_palettes(const char *path)
{
    cuflame_error error;
    cuflame_palettes *palettes =
        path ? cuflame_palettes_read(path, &error) : cuflame_palettes_builtin(&error);
    if (!palettes) {
        message("%s: %s", path ? path : "palettes", error.message);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < cuflame_palettes_count(palettes); i++)
        puts(cuflame_palettes_name(palettes, i));
    cuflame_palettes_free(palettes);
    return EXIT_SUCCESS;
}

/* The parents take turns, and in a cross each meets every other in time. */
static cuflame_flame *breed(Method method, const Cast *parents, size_t child,
                            const cuflame_breeding_options *options, cuflame_error *error)
{
    if (method == RANDOM)
        return cuflame_flame_random(options, error);
    size_t count = parents->count, mother = child % count;
    if (method == MUTATE)
        return cuflame_flame_mutate(parents->flames[mother], options, error);
    size_t distance = count > 2 ? 1 + child / count % (count - 1) : 1;
    size_t father = (mother + distance) % count;
    return cuflame_flame_cross(parents->flames[mother], parents->flames[father], options, error);
}

static bool write_flames(FILE *pack, Method method, const Cast *parents, const Settings *settings,
                         cuflame_breeding_options options, cuflame_error *error)
{
    double started = seconds_now();
    bool ok = true;
    fputs("<flames>\n", pack);
    for (int i = 0; ok && i < settings->count; i++) {
        if (!settings->quiet)
            progress_show("breeding", (double)i / settings->count, started);
        cuflame_flame *flame = breed(method, parents, (size_t)i, &options, error);
        ok = flame && overrides_apply(&settings->overrides, flame, error);
        char *xml = ok ? cuflame_flame_to_xml(flame, error) : NULL;
        ok = xml != NULL;
        if (ok)
            fputs(xml, pack);
        free(xml);
        cuflame_flame_free(flame);
        /* A long stride, so that the packs of nearby seeds have no flame in common. */
        options.seed += 0xd1342543de82ef95u;
    }
    progress_clear();
    fputs("</flames>\n", pack);
    return ok;
}

static bool save_flames(Method method, const Cast *parents, const Settings *settings,
                        cuflame_breeding_options options, cuflame_error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *pack = allocated(open_memstream(&text, &size));
    bool ok = write_flames(pack, method, parents, settings, options, error);
    bool whole = !ferror(pack);
    if (fclose(pack) != 0 || !whole)
        ok = set_error(error, CUFLAME_OUT_OF_MEMORY, "out of memory");
    ok = ok && cuflame_file_save(settings->output, text, size, error);
    free(text);
    return ok;
}

static bool check_parents(Method method, const Cast *parents, const char *output,
                          cuflame_error *error)
{
    Names names = {0};
    cast_protect(parents, &names);
    bool spares_inputs = names_check_output(&names, output, error);
    names_free(&names);
    if (!spares_inputs)
        return false;
    return parents->count >= (size_t)method ||
           set_error(error, CUFLAME_BAD_INPUT, "%s",
                     method == CROSS ? "a cross needs two flames" : "there is no flame to mutate");
}

/* Short enough to type. */
static uint64_t fresh_seed(void)
{
    uint32_t seed = 0;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint32_t)(uint64_t)(1e6 * seconds_now());
}

static bool make_flames(Method method, const Cast *parents, const Settings *settings)
{
    PaletteChoice choice = settings->palette;
    if (!palette_choice_open(&choice))
        return false;
    uint64_t seed = settings->seed.given ? settings->seed.value : fresh_seed();
    cuflame_breeding_options options = {.seed = seed,
                                        .variations = settings->variations,
                                        .symmetry = settings->symmetry,
                                        .palettes = choice.palettes,
                                        .palette_index = choice.index + 1};
    cuflame_error error;
    bool ok = check_parents(method, parents, settings->output, &error) &&
              save_flames(method, parents, settings, options, &error);
    if (!ok)
        message("%s", error.message);
    else if (!settings->seed.given && !settings->quiet)
        message("--seed %" PRIu64 " gives the same again", seed);
    cuflame_palettes_free(choice.palettes);
    return ok;
}

static int run(const Command *command, int argc, char **argv)
{
    Settings settings = {.output = "-", .count = 1};
    const OptionGroup groups[] = {{"Breeding", GENOME_OPTIONS, &settings},
                                  {"Parents", PICKING_OPTIONS, &settings.picking},
                                  {"Size and quality", SIZE_OPTIONS, &settings.overrides},
                                  {0}};
    Operands files = options_parse(command, groups, argc, argv);
    Method method = take_method(&files, command);
    if (method == PALETTES)
        return list_palettes(files.count ? files.words[0] : NULL);

    Jobs failures = {0};
    Cast parents = cast_read(files, &settings.picking, &(Overrides){0}, INT_MAX, &failures);
    for (size_t i = 0; i < failures.count; i++) {
        const Job *job = &failures.items[i];
        message_about_entry(job->file, job->index,
                            &(cuflame_entry){.name = job->name, .error = job->error});
    }
    bool made = (!failures.count || parents.count > 0) && make_flames(method, &parents, &settings);
    int status = made && !failures.count ? EXIT_SUCCESS : EXIT_FAILURE;
    jobs_free(&failures);
    cast_free(&parents);
    return status;
}

const Command command_genome = {
    .name = "genome",
    .usage = "random | mutate FILE... | cross FILE... | palettes [FILE] [OPTION]...",
    .summary = "Make new flames: at random, by mutation or by crossing",
    .details = "The flames of the FILEs take turns as parents. Every new flame is framed and\n"
               "exposed. 'palettes' lists the names that --palette takes.\n\n"
               "Examples:\n"
               "  cuflame genome random --count 40 -o new.flame\n"
               "  cuflame genome random --variations julian,linear --symmetry 5 --palette ember\n"
               "  cuflame genome mutate new.flame --index 7 --count 12 -o children.flame\n"
               "  cuflame genome cross dawn.flame dusk.flame | cuflame render - -o child.png\n",
    .run = run};
