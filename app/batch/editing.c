#include "editing.h"

#include "allocation.h"
#include "failure.h"
#include "flame_file.h"
#include "message.h"
#include "number_report.h"
#include "output_names.h"
#include "thumbnail.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

/* The longest side of the picture that --auto-expose measures. */
enum { METERED_SIZE = 256 };

/* A flame on its way to the output. */
typedef struct {
    const char *file;
    int index; /* -1 for a file that could not be read */
    const cuflame_entry *entry;
    Variant variant;
    cuflame_flame *flame; /* as it is written */
    Strings warnings;
    cuflame_error error; /* CUFLAME_OK unless it failed */
} Piece;

static bool expose(const Editing *editing, Piece *piece)
{
    cuflame_flame *small = thumbnail_flame(piece->flame, METERED_SIZE);
    cuflame_request *request = request_new(&editing->settings->render);
    cuflame_request_set_flame(request, small);
    cuflame_request_set_auto_exposure(request, true);
    cuflame_result *result;
    bool is_metered = cuflame_request_run(request, editing->devices, &result, &piece->error);
    if (is_metered && cuflame_result_density_factor(result) > 0)
        *cuflame_flame_density_factor(piece->flame) = cuflame_result_density_factor(result);
    else if (is_metered)
        strings_add(&piece->warnings, copy_text(AUTO_EXPOSE_IN_VAIN));
    cuflame_result_free(result);
    cuflame_request_free(request);
    cuflame_flame_free(small);
    return is_metered;
}

static bool change(const Editing *editing, Piece *piece)
{
    const EditSettings *settings = editing->settings;
    return (!settings->new_name ||
            cuflame_flame_rename(piece->flame, settings->new_name, &piece->error)) &&
           variant_apply(&piece->variant, &settings->overrides, piece->flame, &piece->error) &&
           (!settings->overrides.auto_expose || expose(editing, piece));
}

/* The number stays, but the file will no longer be known for an editor's. */
static void warn_of_preview_quality(Piece *piece)
{
    double quality = cuflame_flame_sampling(piece->flame)->quality;
    if (cuflame_is_preview_quality(quality, piece->entry->dialect))
        strings_add(&piece->warnings,
                    format_text("quality %g is an editor's preview, and is kept; 'render' will no "
                                "longer raise it, so consider --quality 200",
                                quality));
}

static bool gather(const Editing *editing, Piece *piece, bool has_chosen_quality)
{
    if (!editing->xml)
        return true;
    if (!pack_add(editing->xml, piece->flame, &piece->error))
        return false;
    if (!has_chosen_quality && piece->variant.step == 0)
        warn_of_preview_quality(piece);
    return true;
}

/* A flame's own warnings go with the first of its variants. */
static bool begin(Piece *piece)
{
    const cuflame_entry *entry = piece->entry;
    for (int i = 0; piece->variant.step == 0 && i < entry->warning_count; i++)
        strings_add(&piece->warnings, copy_text(entry->warnings[i]));
    if (!entry->flame)
        return set_error(&piece->error, CUFLAME_BAD_INPUT, "%s", entry->error);
    piece->flame = copy_flame(entry->flame);
    return true;
}

static bool print_json(const EditSettings *settings, Piece *piece, const char *name, bool is_made)
{
    Json json = {0};
    json_begin_object(&json, NULL);
    json_flame(&json, piece->file, piece->index, name);
    variant_print_json(&piece->variant, &json);
    is_made =
        is_made && (!settings->list || numbers_print_json(&json, piece->flame, &piece->error));
    json_text(&json, "status", is_made ? "ok" : "failed");
    if (!is_made)
        json_text(&json, "error", piece->error.message);
    json_texts(&json, "warnings", (const char *const *)piece->warnings.items,
               piece->warnings.count);
    json_end_object(&json);
    return is_made;
}

static bool print_list(const Editing *editing, Piece *piece, const char *name)
{
    char *label = flame_label(piece->file, piece->index, name);
    char *title = text_cleaned(label, "", '?', SIZE_MAX);
    printf("%s# %s\n", editing->made > 0 ? "\n" : "", title);
    free(title);
    free(label);
    return numbers_print(piece->flame, &piece->error);
}

static void finish(Editing *editing, Piece *piece, const char *name, bool is_made)
{
    message_about_entry(piece->file, piece->index,
                        &(cuflame_entry){.name = name,
                                         .error = is_made ? NULL : piece->error.message,
                                         .warnings = (const char *const *)piece->warnings.items,
                                         .warning_count = (int)piece->warnings.count});
    editing->made += is_made;
    editing->failed += !is_made;
    strings_free(&piece->warnings);
    cuflame_flame_free(piece->flame);
}

static void edit_piece(Editing *editing, Piece piece)
{
    const EditSettings *settings = editing->settings;
    bool is_made = begin(&piece) && change(editing, &piece) &&
                   gather(editing, &piece, settings->picking.replaced & CUFLAME_REPLACE_QUALITY);
    const char *base = settings->new_name ? settings->new_name : piece.entry->name;
    char *name = piece.index < 0 ? NULL : variant_name(&piece.variant, base);
    if (settings->json)
        is_made = print_json(settings, &piece, name, is_made);
    else if (settings->list)
        is_made = is_made && print_list(editing, &piece, name);
    finish(editing, &piece, name, is_made);
    free(name);
}

static void edit_entry(Editing *editing, const char *file, int index, const cuflame_entry *entry)
{
    const EditSettings *settings = editing->settings;
    Variant variant;
    cuflame_error error;
    cuflame_entry refused = *entry;
    refused.flame = NULL;
    refused.error = error.message;
    if (!variant_first(&variant, &settings->variants, &settings->overrides, entry->flame, &error))
        entry = &refused;
    for (; variant.step < variant_siblings(&variant); variant.step++)
        edit_piece(editing, (Piece){file, index, entry, .variant = variant});
}

/* As text, so that its own program still reads it, and we need not. */
static void keep_entry(Editing *editing, const char *file, int index, const cuflame_pack *pack)
{
    const char *text = cuflame_pack_text(pack, index);
    if (text) {
        fprintf(editing->xml, "%s\n", text);
        return;
    }
    Piece piece = {file, index, .entry = cuflame_pack_entry(pack, index)};
    finish(editing, &piece, piece.entry->name, begin(&piece) && gather(editing, &piece, false));
}

/* The options mend flames as they are read, so those that are to stay are read without them. */
static bool read_as_it_is(const char *path, const Input *input, cuflame_pack **pack,
                          cuflame_error *error)
{
    *pack = cuflame_pack_read_with_texts(path, error);
    return *pack && (cuflame_pack_count(*pack) == cuflame_pack_count(input->pack) ||
                     set_error(error, CUFLAME_BAD_INPUT, "the file changed while it was read"));
}

static void edit_pack(Editing *editing, const char *path, const cuflame_pack *pack,
                      const cuflame_pack *to_keep)
{
    const EditSettings *settings = editing->settings;
    for (int i = 0; i < cuflame_pack_count(pack); i++)
        editing->picked += is_picked(&settings->picking, pack, i);
    variants_check_total(&settings->variants, editing->picked, editing->command);
    for (int i = 0; i < cuflame_pack_count(pack); i++)
        if (is_picked(&settings->picking, pack, i))
            edit_entry(editing, path, i, cuflame_pack_entry(pack, i));
        else if (to_keep)
            keep_entry(editing, path, i, to_keep);
}

void editing_add_file(Editing *editing, const char *path)
{
    const char *output = editing->settings->output;
    bool is_in_place = output && strcmp(output, "-") != 0 && is_same_file(path, output);
    Input input;
    cuflame_pack *to_keep = NULL;
    cuflame_error error;
    if (input_read(&input, path, &editing->settings->picking, &error) &&
        (!is_in_place || read_as_it_is(output, &input, &to_keep, &error)))
        edit_pack(editing, path, input.pack, to_keep);
    else
        edit_piece(editing, (Piece){path, -1, .entry = &(cuflame_entry){.error = error.message}});
    cuflame_pack_free(to_keep);
    input_free(&input);
}

void editing_add_blank(Editing *editing)
{
    cuflame_flame *flame = allocated(cuflame_flame_blank(NULL));
    edit_entry(editing, "--blank", 0,
               &(cuflame_entry){flame, .name = cuflame_flame_name(flame), .dialect = "cuflame"});
    cuflame_flame_free(flame);
}
