/* `cuflame genome`: new flames, as XML. */
#include "brood_file.h"
#include "brood_wishes.h"
#include "clock.h"
#include "failure.h"
#include "flame_file.h"
#include "interrupt.h"
#include "message.h"
#include "palette_choice.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* The first three have as many parents as their number. */
typedef enum { RANDOM, MUTATE, CROSS, RECIPES, PALETTES } Method;

typedef struct {
    const char *output, *variations;
    PaletteChoice palette;
    Seed seed;
    int count, symmetry;
    RandomWishes random;
    MutationWishes mutation;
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
    {"palette", "NAME|FILE[:NAME]", "a built-in palette, flam3:N, or any or one of those in a file",
     FIELD(parse_text, palette.text)},
    {"quiet", NULL, "no progress", FIELD(parse_flag, quiet), .letter = 'q'},
    {0}};

static Method take_method(Operands *operands, const Command *command)
{
    static const char *const NAMES[] = {"random", "mutate", "cross", "recipes", "palettes"};
    if (operands->count == 0)
        usage_error(command, "say random, mutate, cross, recipes or palettes");
    const char *word = *operands->words++;
    operands->count--;
    Method method = RANDOM;
    while (strcmp(word, NAMES[method]) != 0)
        if (method++ == PALETTES)
            usage_error(command, "expected random, mutate, cross, recipes or palettes, not '%s'",
                        word);
    if ((method == MUTATE || method == CROSS) && operands->count == 0)
        usage_error(command, "name the flames to %s", word);
    if (method != MUTATE && method != CROSS && operands->count > (method == PALETTES))
        usage_error(command, "'%s' is one word too many", operands->words[operands->count - 1]);
    return method;
}

static int list_recipes(void)
{
    for (int i = 0; cuflame_recipe_name(i); i++)
        printf("%-16s %s\n", cuflame_recipe_name(i), cuflame_recipe_summary(i));
    return EXIT_SUCCESS;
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

static bool check_parents(Method method, const FlameList *parents, cuflame_error *error)
{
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

static int breed_and_save(const BroodPlan *plan, const Settings *settings)
{
    cuflame_error error;
    interrupts_catch();
    Brood brood;
    bool whole = brood_raise(&brood, plan, &error);
    bool saved = whole && flame_file_save(settings->output, brood.xml, brood.size, &error);
    if (!saved)
        message("%s", error.message);
    if (!whole && brood.count > 0)
        brood_file_save_partial(&brood, settings->output);
    if (brood.count > 0 && !settings->seed.given && !settings->quiet)
        message("--seed %" PRIu64 " gives the same again", plan->options.seed);
    free(brood.xml);
    if (saved)
        return EXIT_SUCCESS;
    return error.status == CUFLAME_CANCELLED ? EXIT_INTERRUPTED : EXIT_FAILURE;
}

static int make_flames(Method method, const FlameList *parents, const Settings *settings)
{
    cuflame_error error;
    if (!check_parents(method, parents, &error) ||
        !brood_file_check(settings->output, parents, &error)) {
        message("%s", error.message);
        return EXIT_FAILURE;
    }
    PaletteChoice choice = settings->palette;
    if (!palette_choice_open(&choice))
        return EXIT_FAILURE;
    BroodPlan plan = {
        .parents = parents,
        .parents_each = (int)method,
        .count = settings->count,
        .options = {.seed = settings->seed.given ? settings->seed.value : fresh_seed(),
                    .variations = settings->variations,
                    .symmetry = settings->symmetry,
                    .palettes = choice.palettes,
                    .palette_index = choice.index + 1},
        .overrides = &settings->overrides,
        .shows_progress = !settings->quiet};
    wishes_apply(&settings->random, &settings->mutation, &plan);
    int status = breed_and_save(&plan, settings);
    cuflame_palettes_free(choice.palettes);
    return status;
}

static Option option_called(const char *name, const Option *options)
{
    while (options->name && strcmp(options->name, name) != 0)
        options++;
    return *options;
}

static int run(const Command *command, int argc, char **argv)
{
    Settings settings = {.output = "-", .count = 1};
    const Option background[] = {option_called("background", TONE_OPTIONS), {0}};
    const OptionGroup groups[] = {{"Breeding", GENOME_OPTIONS, &settings},
                                  {NULL, background, &settings.overrides},
                                  {"Random flames", RANDOM_OPTIONS, &settings.random},
                                  {"Mutants", MUTATION_OPTIONS, &settings.mutation},
                                  {"Parents", PICKING_OPTIONS, &settings.picking},
                                  {"Size and quality", SIZE_OPTIONS, &settings.overrides},
                                  {"Camera", CAMERA_OPTIONS, &settings.overrides},
                                  {0}};
    Operands files = options_parse(command, groups, argc, argv);
    Method method = take_method(&files, command);
    wishes_check(&settings.random, &settings.mutation, (int)method, command);
    if (method == RECIPES)
        return list_recipes();
    if (method == PALETTES)
        return list_palettes(files.count ? files.words[0] : NULL);

    /* The options mend a parent's bad values too. Only --scale must not apply twice. */
    Overrides for_parents = settings.overrides;
    for_parents.scale.given = false;
    Assignments failures = {0};
    FlameList parents = flame_list_read(files, &settings.picking, &for_parents, INT_MAX, &failures);
    for (size_t i = 0; i < failures.count; i++) {
        const Assignment *assignment = &failures.items[i];
        message_about_entry(assignment->file, assignment->index,
                            &(cuflame_entry){.name = assignment->name, .error = assignment->error});
    }
    int status = EXIT_FAILURE;
    if (!failures.count || parents.count > 0)
        status = make_flames(method, &parents, &settings);
    if (failures.count && status == EXIT_SUCCESS)
        status = EXIT_FAILURE;
    assignments_free(&failures);
    flame_list_free(&parents);
    return status;
}

const Command command_genome = {
    .name = "genome",
    .usage = "random | mutate FILE... | cross FILE... | recipes | palettes [FILE] [OPTION]...",
    .summary = "Make new flames: at random, by mutation or by crossing",
    .details =
        "The flames of the FILEs take turns as parents. Every new flame is framed and\n"
        "exposed. 'recipes' and 'palettes' list the names that --recipe and --palette take.\n\n"
        "Examples:\n"
        "  cuflame genome random --count 40 -o new.flame\n"
        "  cuflame genome random --recipe plant,gnarl --backdrop light --count 12\n"
        "  cuflame genome random --variations julian,linear --symmetry 5 --palette ember\n"
        "  cuflame genome mutate new.flame --index 7 --count 12 -o children.flame\n"
        "  cuflame genome mutate dawn.flame --strength 0.2 --change affines,colors\n"
        "  cuflame genome cross dawn.flame dusk.flame | cuflame render - -o child.png\n",
    .run = run};
