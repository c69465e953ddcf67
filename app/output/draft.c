#include "draft.h"

#include "allocation.h"
#include "failure.h"
#include "output_names.h"
#include "sudden_end.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *draft_path(const char *path)
{
    if (cuflame_file_is_stream(path))
        return NULL;
    char *draft = allocated(cuflame_draft_path(path));
    remove_at_sudden_end(draft);
    return draft;
}

char *path_behind_link(const char *path)
{
    struct stat facts;
    bool is_link = lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
    char *target = is_link ? cuflame_file_target(path, NULL) : NULL;
    return target ? target : copy_text(path);
}

/* Returns 0 or an errno value. Some network disks cannot do it in one step. */
static int rename_unless_taken(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return 0;
    if (errno != EINVAL && errno != ENOSYS)
        return errno;
    struct stat facts;
    if (lstat(to, &facts) == 0)
        return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}

static char *rename_as_new(const char *file, const char *wanted, cuflame_error *error)
{
    char *path = copy_text(wanted);
    int cause;
    for (int number = 2; (cause = rename_unless_taken(file, path)) == EEXIST; number++) {
        free(path);
        path = path_with_number(wanted, number, 1);
    }
    if (cause == 0)
        return path;
    set_error(error, CUFLAME_IO_FAILED, "cannot write %s: %s", path, strerror(cause));
    free(path);
    return NULL;
}

char *draft_keep_as_new(const char *draft, const char *wanted, cuflame_error *error)
{
    char *path = rename_as_new(draft, wanted, error);
    if (!path)
        unlink(draft);
    return path;
}

char *save_as_new(const char *wanted, const void *bytes, size_t size, cuflame_error *error)
{
    char *draft = draft_path(wanted);
    if (!draft)
        return cuflame_file_save(wanted, bytes, size, error) ? copy_text(wanted) : NULL;
    char *file = path_behind_link(wanted);
    char *path =
        cuflame_file_save(draft, bytes, size, error) ? draft_keep_as_new(draft, file, error) : NULL;
    free(file);
    free(draft);
    return path;
}

char *move_aside(const char *path, cuflame_error *error)
{
    char *file = path_behind_link(path), *wanted = path_with_addition(file, ".kept");
    char *kept = rename_as_new(file, wanted, error);
    free(wanted);
    free(file);
    return kept;
}
