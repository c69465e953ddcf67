/* The files in which windows keep their unsaved flames. */
#include "recovery_file.h"

#include "allocation.h"
#include "draft.h"
#include "failure.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* NULL if the user has no home. Release it with free(). */
static char *find_folder(void)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && state[0] == '/')
        return format_text("%s/cuflame/recovery/", state);
    return home && home[0] == '/' ? format_text("%s/.local/state/cuflame/recovery/", home) : NULL;
}

/* For their owner alone, as the XDG specification asks. A failure shows when a file is written. */
static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
}

/* By the time, so that the names sort. NULL without a folder. Release it with free(). */
static char *new_path(void)
{
    char *folder = find_folder(), now[32];
    if (!folder)
        return NULL;
    make_folders(folder);
    strftime(now, sizeof now, "%F-%H%M%S", localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    char *path = format_text("%s%s-%d.flame", folder, now, getpid());
    free(folder);
    return path;
}

/* The lock is taken before the draft gets its name, so the file is never seen without one. A disk
 * that has no locks still keeps the file. */
static bool write_locked(RecoveryFile *file, const char *path, const char *xml,
                         cuflame_error *error)
{
    if (!file->draft)
        file->draft = allocated(draft_path(path));
    if (!cuflame_file_check(path, error) ||
        !cuflame_file_save(file->draft, xml, strlen(xml), error))
        return false;
    int lock = open(file->draft, O_RDWR | O_CLOEXEC);
    flock(lock, LOCK_EX | LOCK_NB);
    if (!cuflame_draft_keep(file->draft, path, error)) {
        unlink(file->draft);
        close(lock);
        return false;
    }
    if (file->path)
        close(file->lock);
    file->lock = lock;
    return true;
}

bool recovery_file_write(RecoveryFile *file, const char *xml, cuflame_error *error)
{
    char *path = file->path ? copy_text(file->path) : new_path();
    if (!path)
        return set_error(error, CUFLAME_IO_FAILED, "neither XDG_STATE_HOME nor HOME is set");
    bool written = write_locked(file, path, xml, error);
    if (written && !file->path)
        file->path = copy_text(path);
    free(path);
    return written;
}

void recovery_file_release(RecoveryFile *file)
{
    if (file->path)
        close(file->lock);
    free(file->path);
    free(file->draft);
    *file = (RecoveryFile){0};
}

void recovery_file_remove(RecoveryFile *file)
{
    if (file->path)
        unlink(file->path);
    recovery_file_release(file);
}

static int is_recovery_file(const struct dirent *entry)
{
    return fnmatch("[0-9]*.flame", entry->d_name, 0) == 0;
}

/* Between the two calls a window may have put a newer version in the place of the one opened. */
static bool is_left_behind(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct stat facts;
    bool is_left = (flock(descriptor, LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
                   fstat(descriptor, &facts) == 0 && facts.st_nlink > 0;
    close(descriptor);
    return is_left;
}

Strings recovery_files_left(void)
{
    Strings paths = {0};
    char *folder = find_folder();
    struct dirent **entries = NULL;
    int count = folder ? scandir(folder, &entries, is_recovery_file, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        char *path = format_text("%s%s", folder, entries[i]->d_name);
        if (is_left_behind(path))
            strings_add(&paths, copy_text(path));
        free(path);
        free(entries[i]);
    }
    free(entries);
    free(folder);
    return paths;
}
