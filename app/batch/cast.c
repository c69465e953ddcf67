#include "cast.h"

#include "fingerprint.h"
#include "message.h"

#include <stdlib.h>

typedef struct {
    Cast cast;
    const Overrides *overrides;
    size_t most;
    Jobs *failures;
} Casting;

static bool add_flame(Casting *casting, Job source, const cuflame_entry *entry,
                      cuflame_error *error)
{
    cuflame_entry warnings = *entry; /* which may explain an error */
    warnings.error = NULL;
    message_about_entry(source.file, source.index, &warnings);
    if (!entry->flame)
        return set_error(error, CUFLAME_BAD_INPUT, "%s", entry->error);
    Cast *cast = &casting->cast;
    for (int i = 0; i < entry->warning_count; i++)
        strings_add(&cast->warnings, copy_text(entry->warnings[i]));
    cuflame_flame *flame = copy_flame(entry->flame);
    cast->flames = grown(cast->flames, cast->count, sizeof(cuflame_flame *));
    cast->flames[cast->count++] = flame;
    if (cast->count == 1) {
        cast->first = source;
        cast->first.name = (char *)cuflame_flame_name(flame);
    }
    cast->first.cast_fingerprint =
        fingerprint_of_pair(cast->first.cast_fingerprint, fingerprint_of_flame(flame));
    return overrides_apply(casting->overrides, flame, error);
}

static bool consider(void *user, const Visit *visit)
{
    Casting *casting = user;
    Job source = {.file = visit->file, .index = visit->index, .flame_count = visit->flame_count};
    cuflame_error error;
    if (visit->index >= 0 && casting->cast.count == casting->most) {
        casting->cast.passed_over++;
    } else if (add_flame(casting, source, &visit->entry, &error)) {
        casting->cast.bytes += visit->bytes;
    } else {
        source.name = visit->entry.name ? copy_text(visit->entry.name) : NULL;
        source.error = copy_text(error.message);
        jobs_add(casting->failures, source);
    }
    return true;
}

Cast cast_read(Operands files, const Picking *picking, const Overrides *overrides, size_t most,
               Jobs *failures)
{
    Casting casting = {{.paths = inputs_list(files)}, overrides, most, failures};
    Picking mending = *picking;
    mending.replaced |= overrides_replaced(overrides);
    inputs_visit(&casting.cast.paths, &mending, consider, &casting);
    return casting.cast;
}

void cast_protect(const Cast *cast, Names *names)
{
    for (size_t i = 0; i < cast->paths.count; i++)
        names_protect(names, cast->paths.items[i]);
}

void cast_free(Cast *cast)
{
    for (size_t i = 0; i < cast->count; i++)
        cuflame_flame_free(cast->flames[i]);
    free(cast->flames);
    strings_free(&cast->paths);
    strings_free(&cast->warnings);
}
