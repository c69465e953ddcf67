#include "image/output.h"

#include "base/error.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".cuflame-"

enum { MAX_LINKS = 40 }; /* in a row, as in Linux */

struct Output {
    int descriptor;
    char path[PATH_MAX];      /* as the caller gave it */
    char target[PATH_MAX];    /* with links followed, so that a link stays one */
    char temporary[PATH_MAX]; /* empty for a stream, and once the file has its name */
    bool is_synced;           /* then its name must reach the disk too */
};

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

static bool fail_to_write(const char *path, int cause, cuflame_error *error)
{
    char text[128];
    return fail(error, CUFLAME_IO_FAILED, "cannot write %.800s: %s",
                is_standard_output(path) ? "to standard output" : path,
                strerror_r(cause, text, sizeof text));
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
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

/* Up to and including the last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static void folder_of(const char *path, char folder[PATH_MAX])
{
    snprintf(folder, PATH_MAX, "%.*s.", folder_length(path), path);
}

/* This and the next three return 0 or an errno value. */
static int make_folders(const char *path)
{
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, 0777) != 0 && errno != EEXIST)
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

static int find_target(const char *path, char target[PATH_MAX])
{
    char end[PATH_MAX], folder[PATH_MAX];
    int cause = *path ? follow_links(path, end) : ENOENT;
    cause = cause ? cause : make_folders(end);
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

/* Not mkstemp, whose files ignore the umask. The name is short and hidden, and matches no
 * pattern for pictures. */
static int open_temporary(Output *output)
{
    uint64_t token;
    char name[PATH_MAX];
    if (getrandom(&token, sizeof token, 0) != sizeof token)
        return errno;
    if (snprintf(name, sizeof name, "%.*s" TEMPORARY_PREFIX "%016" PRIx64 ".tmp",
                 folder_length(output->target), output->target, token) >= (int)sizeof name)
        return ENAMETOOLONG;
    output->descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (output->descriptor < 0)
        return errno;
    memcpy(output->temporary, name, sizeof name);
    struct stat replaced;
    if (stat(output->target, &replaced) == 0)
        fchmod(output->descriptor, replaced.st_mode & 0777);
    return 0;
}

static int open_descriptor(Output *output, const char *path)
{
    if (!cuflame_file_is_stream(path)) {
        int cause = find_target(path, output->target);
        return cause ? cause : open_temporary(output);
    }
    output->descriptor = is_standard_output(path) ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                                  : open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return output->descriptor < 0 ? errno : 0;
}

Output *output_open(const char *path, cuflame_error *error)
{
    Output *output = calloc(1, sizeof *output);
    if (!output) {
        fail_out_of_memory(error);
        return NULL;
    }
    output->descriptor = -1;
    snprintf(output->path, sizeof output->path, "%s", path);
    int cause = open_descriptor(output, path);
    if (cause) {
        fail_to_write(path, cause, error);
        output_free(output);
        return NULL;
    }
    return output;
}

bool output_write(Output *output, const void *bytes, size_t size, cuflame_error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(output->descriptor, (const char *)bytes + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return fail_to_write(output->path, errno, error);
    }
    return true;
}

bool output_write_at(Output *output, uint64_t offset, const void *bytes, size_t size,
                     cuflame_error *error)
{
    if (lseek(output->descriptor, (off_t)offset, SEEK_SET) < 0)
        return fail_to_write(output->path, errno, error);
    return output_write(output, bytes, size, error);
}

bool output_skip(Output *output, uint64_t size, cuflame_error *error)
{
    return lseek(output->descriptor, (off_t)size, SEEK_CUR) >= 0 ||
           fail_to_write(output->path, errno, error);
}

void output_set_attribute(Output *output, const char *name, const char *value)
{
    if (*output->temporary)
        fsetxattr(output->descriptor, name, value, strlen(value), 0);
}

bool output_sync(Output *output, cuflame_error *error)
{
    output->is_synced = *output->temporary != '\0';
    return !output->is_synced || fsync(output->descriptor) == 0 ||
           fail_to_write(output->path, errno, error);
}

bool output_redirect(Output *output, const char *path, cuflame_error *error)
{
    char target[PATH_MAX];
    bool both_are_files = *output->temporary && !cuflame_file_is_stream(path);
    int cause = both_are_files ? find_target(path, target) : ESPIPE;
    if (cause)
        return fail_to_write(path, cause, error);
    memcpy(output->target, target, sizeof target);
    snprintf(output->path, sizeof output->path, "%s", path);
    return true;
}

/* A folder that cannot be read or synced is no failure: the file is whole and in its place. */
static void sync_folder_of(const char *path)
{
    char folder[PATH_MAX];
    folder_of(path, folder);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

/* A network disk reports a failed write at any close. The descriptor itself stays open until the
 * file has its name, for cuflame_files_abandon to find. */
bool output_commit(Output *output, cuflame_error *error)
{
    int copy = fcntl(output->descriptor, F_DUPFD_CLOEXEC, 0);
    if (copy < 0 || close(copy) != 0 ||
        (*output->temporary && rename(output->temporary, output->target) != 0))
        return fail_to_write(output->path, errno, error);
    close(output->descriptor);
    output->descriptor = -1;
    *output->temporary = '\0';
    if (output->is_synced)
        sync_folder_of(output->target);
    return true;
}

void output_free(Output *output)
{
    if (!output)
        return;
    if (*output->temporary)
        unlink(output->temporary);
    if (output->descriptor >= 0)
        close(output->descriptor);
    free(output);
}

/* The link of a descriptor has the permissions with which the file was opened. */
static void remove_if_temporary(int descriptors, const char *number)
{
    char path[PATH_MAX] = "";
    struct stat link;
    if (readlinkat(descriptors, number, path, sizeof path - 1) > 0 &&
        starts_with(path + folder_length(path), TEMPORARY_PREFIX) &&
        fstatat(descriptors, number, &link, AT_SYMLINK_NOFOLLOW) == 0 && link.st_mode & S_IWUSR)
        unlink(path);
}

/* The kernel's list of open files spares the library one of its own, and the lock that a signal
 * handler could not take. opendir would allocate. */
void cuflame_files_abandon(void)
{
    int descriptors = open("/proc/self/fd", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptors < 0)
        return;
    struct dirent64 entries[8];
    for (ssize_t size; (size = getdents64(descriptors, entries, sizeof entries)) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const struct dirent64 *entry = (const void *)((const char *)entries + at);
            remove_if_temporary(descriptors, entry->d_name);
            at += entry->d_reclen;
        }
    }
    close(descriptors);
}

bool cuflame_file_save(const char *path, const void *bytes, size_t size, cuflame_error *error)
{
    Output *output = output_open(path, error);
    bool saved = output && output_write(output, bytes, size, error) && output_commit(output, error);
    output_free(output);
    return saved;
}
