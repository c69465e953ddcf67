/* `cuflame render`: every flame of every file to a picture. */
#include "allocation.h"
#include "batch_run.h"
#include "failure.h"
#include "fingerprint.h"
#include "string_list.h"
#include "thumbnail.h"

#include <math.h>
#include <stdlib.h>

/* All files are read before the first picture, for the names. Past this many flames they are not
 * kept but read again in their turn, so that memory does not grow with the batch. */
enum { MAX_FLAMES_KEPT = 256 };

/* A file is read before its turn only while those in memory take less than this. */
enum { MAX_BYTES_READ_AHEAD = 32 << 20 };

typedef struct {
    const Command *command;
    const BatchSettings *settings;
    ContactSheet *const *sheet; /* the batch's, once it runs */
    size_t picked;              /* flames so far */
    Strings paths;
    Input *inputs;  /* one for each path */
    size_t passed;  /* those before this one have been freed */
    uint64_t bytes; /* of those in memory */
} Sources;

static bool read_source(Sources *sources, size_t source, cuflame_error *error)
{
    Input *input = &sources->inputs[source];
    if (!input_read(input, sources->paths.items[source], &sources->settings->picking, error))
        return false;
    sources->bytes += cuflame_pack_memory(input->pack);
    return true;
}

static void free_source(Sources *sources, size_t source)
{
    Input *input = &sources->inputs[source];
    sources->bytes -= input->pack ? cuflame_pack_memory(input->pack) : 0;
    input_free(input);
}

static void add_variants(Assignments *assignments, const BatchSettings *settings, Assignment next,
                         const cuflame_entry *entry)
{
    Variant *variant = &next.variant;
    cuflame_error error;
    if (!variant_first(variant, &settings->variants, &settings->overrides, entry->flame, &error))
        next.error = copy_text(error.message);
    for (; variant->step < variant_siblings(variant); variant->step++) {
        next.name = variant_name(variant, entry->name);
        next.changes_fingerprint = fingerprint_of_changes(&settings->overrides.amendments, variant);
        assignments_add(assignments, next);
    }
}

static void add_assignments(Assignments *assignments, Sources *sources, size_t source)
{
    const BatchSettings *settings = sources->settings;
    const cuflame_pack *pack = sources->inputs[source].pack;
    Assignment next = {.file = sources->paths.items[source],
                       .flame_count = cuflame_pack_count(pack),
                       .source = source};
    for (; next.index < next.flame_count; next.index++) {
        if (!is_picked(&settings->picking, pack, next.index))
            continue;
        variants_check_total(&settings->variants, ++sources->picked, sources->command);
        add_variants(assignments, settings, next, cuflame_pack_entry(pack, next.index));
    }
}

static void plan_assignments(Assignments *assignments, Sources *sources)
{
    size_t flames = 0;
    for (size_t i = 0; i < sources->paths.count; i++) {
        const char *path = sources->paths.items[i];
        cuflame_error error;
        if (!read_source(sources, i, &error)) {
            assignments_add_failure(assignments, path, error.message);
            continue;
        }
        add_assignments(assignments, sources, i);
        bool kept = flames < MAX_FLAMES_KEPT || !can_be_read_again(path);
        flames += (size_t)cuflame_pack_count(sources->inputs[i].pack);
        if (!kept)
            free_source(sources, i);
    }
}

static void free_inputs_before(Sources *sources, size_t source)
{
    for (; sources->passed < source; sources->passed++)
        free_source(sources, sources->passed);
}

/* A state is iterated further only on request: one that was cut short may want hours more. */
static void settle_for_samples_saved(Result *result)
{
    double per_quality = cuflame_flame_samples(result->flame, 1);
    double samples = (double)cuflame_state_describe(result->state).samples;
    double *quality = &cuflame_flame_sampling(result->flame)->quality;
    if (samples + 1 >= *quality * per_quality)
        return;
    strings_add(&result->warnings,
                format_text("the state has reached quality %.5g; --quality %.10g would finish it",
                            samples / per_quality, *quality));
    *quality = nextafter(samples / per_quality, 0);
}

static bool load_state(const BatchSettings *settings, Result *result)
{
    result->state = cuflame_state_open(result->assignment->file, &result->error);
    if (!result->state)
        return false;
    result->flame = copy_flame(cuflame_state_describe(result->state).flame);
    if (!settings->overrides.quality.given && !has_goal(&settings->lengthy))
        settle_for_samples_saved(result);
    return true;
}

/* Takes over the flame. */
static cuflame_flame *at_final_size(const Sources *sources, cuflame_flame *flame)
{
    if (!sources->settings->sheet_only)
        return flame;
    cuflame_flame *small = thumbnail_flame(flame, contact_sheet_cell_size(*sources->sheet));
    cuflame_flame_free(flame);
    return small;
}

static bool load_flame(void *user, Result *result)
{
    Sources *sources = user;
    const BatchSettings *settings = sources->settings;
    const Assignment *assignment = result->assignment;
    free_inputs_before(sources, assignment->source);
    Input *input = &sources->inputs[assignment->source];
    if (!input->pack && !read_source(sources, assignment->source, &result->error))
        return false;
    result->input_bytes = sources->bytes;
    const cuflame_entry *entry = cuflame_pack_entry(input->pack, assignment->index);
    if (!entry)
        return set_error(&result->error, CUFLAME_BAD_INPUT, "the file changed during the batch");
    for (int i = 0; i < entry->warning_count; i++)
        strings_add(&result->warnings, copy_text(entry->warnings[i]));
    if (assignment->variant.step > 0) /* they were printed for its first variant */
        result->warnings_shown = result->warnings.count;
    if (!entry->flame)
        return set_error(&result->error, CUFLAME_BAD_INPUT, "%s", entry->error);
    if (!settings->render.seed.given)
        result->settings.seed = input->seed;
    render_settings_inherit(&result->settings, input->pack);
    if (!input->is_state || settings->sheet_only)
        result->flame = copy_flame(entry->flame);
    else if (!load_state(settings, result))
        return false;
    result->original = copy_flame(result->flame);
    if (!variant_apply(&assignment->variant, &settings->overrides, result->flame, &result->error))
        return false;
    result->flame = at_final_size(sources, result->flame);
    return true;
}

static cuflame_flame *peek_flame(void *user, const Assignment *assignment, RenderSettings *settings)
{
    Sources *sources = user;
    const Input *input = &sources->inputs[assignment->source];
    cuflame_error error;
    if (!input->pack && sources->bytes < MAX_BYTES_READ_AHEAD)
        read_source(sources, assignment->source, &error);
    if (!input->pack || input->is_state)
        return NULL;
    const cuflame_entry *entry = cuflame_pack_entry(input->pack, assignment->index);
    if (!entry || !entry->flame)
        return NULL;
    render_settings_inherit(settings, input->pack);
    Overrides overrides = sources->settings->overrides;
    overrides.auto_frame = false; /* which takes time, and seldom changes the kernel */
    cuflame_flame *flame = copy_flame(entry->flame);
    if (variant_apply(&assignment->variant, &overrides, flame, &error))
        return at_final_size(sources, flame);
    cuflame_flame_free(flame);
    return NULL;
}

static int run(const Command *command, int argc, char **argv)
{
    BatchSettings settings = {0};
    Operands files = batch_settings_parse_for_stills(&settings, command, argc, argv);
    settings.picking.replaced = overrides_replaced(&settings.overrides) |
                                variants_replaced(&settings.variants) |
                                (has_goal(&settings.lengthy) ? CUFLAME_REPLACE_QUALITY : 0);
    Batch batch = batch_open(&settings, command);

    Sources sources = {.command = command,
                       .settings = &batch.settings,
                       .sheet = &batch.sheet,
                       .paths = inputs_list(files)};
    sources.inputs = allocated(calloc(sources.paths.count, sizeof *sources.inputs));
    plan_assignments(&batch.assignments, &sources);
    int status =
        batch_run(&batch, &(BatchSteps){.user = &sources, .load = load_flame, .peek = peek_flame});

    free_inputs_before(&sources, sources.paths.count);
    free(sources.inputs);
    strings_free(&sources.paths);
    return status;
}

const Command command_render = {
    .name = "render",
    .usage = "[OPTION]... FILE...",
    .summary = "Render every flame of every file to a picture",
    .details = "A FILE is a flame file, a folder of them, a PNG that holds its flame,\n"
               "a saved state, or - for standard input.\n\n"
               "Examples:\n"
               "  cuflame render dawn.flame -o dawn.png\n"
               "  cuflame render dawn.png --size 3840x2160 --quality 2000 -o large.png\n"
               "  cuflame render packs/ -o 'out/{file}/{name}.jpg' --skip-existing\n"
               "  cuflame render dawn.flame --sweep xform.1.turn=0:90:7 --sheet-only\n"
               "  cuflame render dawn.flame --palettes flam3:0-49 --sheet-only\n\n"
               "Exit status: 0 all done, 1 a flame or an output failed (the others were made),\n"
               "2 wrong usage, 130 interrupted.\n",
    .run = run};
