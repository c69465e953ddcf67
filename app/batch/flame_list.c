#include "flame_list.h"

#include "allocation.h"
#include "failure.h"
#include "fingerprint.h"
#include "message.h"

#include <stdlib.h>

typedef struct {
    FlameList list;
    const Overrides *overrides;
    size_t most;
    Assignments *failures;
} Listing;

static bool add_flame(Listing *listing, Assignment source, const cuflame_entry *entry,
                      cuflame_error *error)
{
    cuflame_entry warnings = *entry; /* which may explain an error */
    warnings.error = NULL;
    message_about_entry(source.file, source.index, &warnings);
    if (!entry->flame)
        return set_error(error, CUFLAME_BAD_INPUT, "%s", entry->error);
    FlameList *list = &listing->list;
    for (int i = 0; i < entry->warning_count; i++)
        strings_add(&list->warnings, copy_text(entry->warnings[i]));
    cuflame_flame *flame = copy_flame(entry->flame);
    list->flames = grown(list->flames, list->count, sizeof(cuflame_flame *));
    list->flames[list->count++] = flame;
    if (list->count == 1) {
        list->first = source;
        list->first.name = (char *)cuflame_flame_name(flame);
        list->first.changes_fingerprint =
            fingerprint_of_changes(&listing->overrides->amendments, &source.variant);
    }
    uint64_t fingerprint =
        fingerprint_after(fingerprint_of_flame(flame), list->first.changes_fingerprint);
    list->first.flames_fingerprint =
        fingerprint_of_pair(list->first.flames_fingerprint, fingerprint);
    return overrides_apply(listing->overrides, flame, error);
}

static bool consider(void *user, const Visit *visit)
{
    Listing *listing = user;
    Assignment source = {
        .file = visit->file, .index = visit->index, .flame_count = visit->flame_count};
    cuflame_error error;
    if (visit->index >= 0 && listing->list.count == listing->most) {
        listing->list.passed_over++;
    } else if (add_flame(listing, source, &visit->entry, &error)) {
        listing->list.bytes += visit->bytes;
    } else {
        source.name = visit->entry.name ? copy_text(visit->entry.name) : NULL;
        source.error = copy_text(error.message);
        assignments_add(listing->failures, source);
    }
    return true;
}

FlameList flame_list_read(Operands files, const Picking *picking, const Overrides *overrides,
                          size_t most, Assignments *failures)
{
    Listing listing = {{.paths = inputs_list(files)}, overrides, most, failures};
    Picking mending = *picking;
    mending.replaced |= overrides_replaced(overrides);
    inputs_visit(&listing.list.paths, &mending, consider, &listing);
    return listing.list;
}

void flame_list_protect(const FlameList *list, Names *names)
{
    for (size_t i = 0; i < list->paths.count; i++)
        names_protect(names, list->paths.items[i]);
}

void flame_list_free(FlameList *list)
{
    for (size_t i = 0; i < list->count; i++)
        cuflame_flame_free(list->flames[i]);
    free(list->flames);
    strings_free(&list->paths);
    strings_free(&list->warnings);
}
