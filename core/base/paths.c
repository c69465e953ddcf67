#include "base/paths.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 }; /* in a row, as in Linux */

bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool fail_to_write(const char *path, int cause, cuflame_error *error)
{
    char text[128];
    return fail(error, CUFLAME_IO_FAILED, "cannot write %.800s: %s",
                is_standard_output(path) ? "to standard output" : path,
                strerror_r(cause, text, sizeof text));
}

bool cuflame_file_is_stream(const char *path)
{
    /* These name a descriptor, even where it leads to a plain file. */
    if (is_standard_output(path) || starts_with(path, "/dev/fd/") ||
        starts_with(path, "/proc/self/fd/") || strcmp(path, "/dev/stderr") == 0)
        return true;
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode);
}

int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

void folder_of(const char *path, char folder[PATH_MAX])
{
    snprintf(folder, PATH_MAX, "%.*s.", folder_length(path), path);
}

int make_folders(const char *path, mode_t mode)
{
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, mode) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

/* realpath fails at a link to a file that is not there yet. */
static int follow_links(const char *path, char end[PATH_MAX])
{
    if (snprintf(end, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links <= MAX_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(end, next, sizeof next);
        if (length < 0)
            return 0;
        int kept = *next == '/' ? 0 : folder_length(end);
        if (kept + length >= PATH_MAX)
            return ENAMETOOLONG;
        snprintf(end + kept, (size_t)(PATH_MAX - kept), "%.*s", (int)length, next);
    }
    return ELOOP;
}

static int check_replaceable(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return errno == ENOENT ? 0 : errno;
    if (S_ISDIR(facts.st_mode))
        return EISDIR;
    return access(path, W_OK) == 0 ? 0 : errno;
}

int find_target(const char *path, char target[PATH_MAX])
{
    char end[PATH_MAX], folder[PATH_MAX];
    int cause = *path ? follow_links(path, end) : ENOENT;
    cause = cause ? cause : make_folders(end, 0777);
    cause = cause ? cause : check_replaceable(path);
    if (cause)
        return cause;
    folder_of(end, folder);
    if (access(folder, W_OK | X_OK) != 0 || !realpath(folder, target))
        return errno;
    size_t length = strlen(target), room = PATH_MAX - length;
    int added = snprintf(target + length, room, "/%s", end + folder_length(end));
    return (size_t)added < room ? 0 : ENAMETOOLONG;
}

bool cuflame_file_check(const char *path, cuflame_error *error)
{
    char target[PATH_MAX];
    int cause = cuflame_file_is_stream(path) ? 0 : find_target(path, target);
    return cause == 0 || fail_to_write(path, cause, error);
}

char *cuflame_file_target(const char *path, cuflame_error *error)
{
    char target[PATH_MAX];
    bool is_stream = cuflame_file_is_stream(path);
    int cause = is_stream ? 0 : find_target(path, target);
    char *copy = cause ? NULL : strdup(is_stream ? path : target);
    if (!copy)
        fail_to_write(path, cause ? cause : ENOMEM, error);
    return copy;
}
