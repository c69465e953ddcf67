#include "state_save.h"

#include "draft.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *state_save_begin(StateSave *save, const char *path)
{
    *save = (StateSave){path, cuflame_file_is_state(path) ? draft_path(path) : NULL};
    return save->draft ? save->draft : path;
}

/* As a flame has after an edit, or at another size. */
static bool have_one_name(const cuflame_flame *a, const cuflame_flame *b)
{
    return *cuflame_flame_name(a) && strcmp(cuflame_flame_name(a), cuflame_flame_name(b)) == 0;
}

/* NULL if the new state can take the old one's place. */
static const char *compare_states(const cuflame_state *old_state, const cuflame_state *new_state)
{
    if (!old_state || !new_state)
        return "a state that cannot be opened";
    cuflame_state_info before = cuflame_state_describe(old_state);
    cuflame_state_info after = cuflame_state_describe(new_state);
    if (!have_one_name(before.flame, after.flame) &&
        !cuflame_flames_share_histogram(before.flame, after.flame, NULL))
        return "the state of another flame, size or view";
    return before.samples > after.samples ? "a fuller state" : NULL;
}

static const char *find_reason_to_keep(const StateSave *save)
{
    if (!cuflame_file_is_state(save->path))
        return NULL;
    cuflame_state *old_state = cuflame_state_open(save->path, NULL);
    cuflame_state *new_state = cuflame_state_open(save->draft, NULL);
    const char *reason = compare_states(old_state, new_state);
    cuflame_state_free(old_state);
    cuflame_state_free(new_state);
    return reason;
}

static bool put_in_place(const StateSave *save, char **warning, cuflame_error *error)
{
    const char *reason = find_reason_to_keep(save);
    char *kept = reason ? move_aside(save->path, error) : NULL;
    if (reason && !kept)
        return false;
    if (kept)
        *warning = format_text("%s held %s, which is kept as %s", save->path, reason, kept);
    free(kept);
    return draft_keep(save->draft, save->path, error);
}

static void name_path_for_draft(const StateSave *save, cuflame_error *error)
{
    cuflame_error cause = *error;
    const char *draft = strstr(cause.message, save->draft);
    if (draft)
        set_error(error, cause.status, "%.*s%s%s", (int)(draft - cause.message), cause.message,
                  save->path, draft + strlen(save->draft));
}

bool state_save_end(StateSave *save, bool was_written, char **warning, cuflame_error *error)
{
    *warning = NULL;
    if (!save->draft)
        return was_written;
    bool saved = was_written && put_in_place(save, warning, error);
    if (!saved) {
        name_path_for_draft(save, error);
        unlink(save->draft);
    }
    free(save->draft);
    save->draft = NULL;
    return saved;
}
