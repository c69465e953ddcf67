#include "cast.h"

#include "message.h"

#include <stdlib.h>

static void print_warnings(const Job *source, const cuflame_entry *entry)
{
    char *label = flame_label(source->file, source->index, entry->name);
    for (int i = 0; i < entry->warning_count; i++)
        message("%s: warning: %s", label, entry->warnings[i]);
    free(label);
}

static bool add_flame(Cast *cast, Job source, const cuflame_entry *entry,
                      const Overrides *overrides, cuflame_error *error)
{
    if (!entry->flame)
        return set_error(error, CUFLAME_BAD_INPUT, "%s", entry->error);
    print_warnings(&source, entry);
    cuflame_flame *flame = allocated(cuflame_flame_copy(entry->flame));
    cast->flames = grown(cast->flames, cast->count, sizeof(cuflame_flame *));
    cast->flames[cast->count++] = flame;
    if (cast->count == 1) {
        cast->first = source;
        cast->first.name = (char *)cuflame_flame_name(flame);
    }
    return overrides_apply(overrides, flame, error);
}

static void add_failure(Jobs *failures, Job source, const char *name, const cuflame_error *error)
{
    source.name = name ? format_text("%s", name) : NULL;
    source.error = format_text("%s", error->message);
    jobs_add(failures, source);
}

Cast cast_read(Operands files, const Picking *picking, const Overrides *overrides, size_t most,
               Jobs *failures)
{
    Cast cast = {.paths = inputs_list(files)};
    for (size_t p = 0; p < cast.paths.count; p++) {
        Job source = {.file = cast.paths.items[p], .index = -1};
        Input input = {0};
        cuflame_error error;
        if (input_read(&input, source.file, picking, &error))
            source.flame_count = cuflame_pack_count(input.pack);
        else
            add_failure(failures, source, NULL, &error);
        for (source.index = 0; source.index < source.flame_count; source.index++) {
            const cuflame_entry *entry = cuflame_pack_entry(input.pack, source.index);
            if (!is_picked(picking, input.pack, source.index))
                continue;
            if (cast.count == most)
                cast.passed_over++;
            else if (!add_flame(&cast, source, entry, overrides, &error))
                add_failure(failures, source, entry->name, &error);
        }
        input_free(&input);
    }
    return cast;
}

void cast_free(Cast *cast)
{
    for (size_t i = 0; i < cast->count; i++)
        cuflame_flame_free(cast->flames[i]);
    free(cast->flames);
    strings_free(&cast->paths);
}
