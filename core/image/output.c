#include "image/output.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* This and the next return 0 or an errno value. */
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

static int find_target(const char *path, char target[PATH_MAX])
{
    if (!*path)
        return ENOENT;
    if (strlen(path) >= PATH_MAX)
        return ENAMETOOLONG;
    int cause = make_folders(path);
    if (cause)
        return cause;
    struct stat facts;
    if (stat(path, &facts) != 0) {
        if (errno != ENOENT)
            return errno;
        snprintf(target, PATH_MAX, "%s", path);
    } else if (S_ISDIR(facts.st_mode)) {
        return EISDIR;
    } else if (access(path, W_OK) != 0 || !realpath(path, target)) {
        return errno;
    }
    char folder[PATH_MAX];
    folder_of(target, folder);
    return access(folder, W_OK | X_OK) == 0 ? 0 : errno;
}

bool cuflame_file_check(const char *path, cuflame_error *error)
{
    char target[PATH_MAX];
    int cause = cuflame_file_is_stream(path) ? 0 : find_target(path, target);
    return cause == 0 || fail_to_write(path, cause, error);
}

/* Not mkstemp, whose files ignore the umask. The name is short and hidden, and matches no
 * pattern for pictures. */
static int open_temporary(Output *output)
{
    uint64_t token;
    char name[PATH_MAX];
    if (getrandom(&token, sizeof token, 0) != sizeof token)
        return errno;
    if (snprintf(name, sizeof name, "%.*s.cuflame-%016" PRIx64 ".tmp",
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

bool output_commit(Output *output, cuflame_error *error)
{
    int closed = close(output->descriptor);
    output->descriptor = -1;
    if (closed != 0 || (*output->temporary && rename(output->temporary, output->target) != 0))
        return fail_to_write(output->path, errno, error);
    *output->temporary = '\0';
    if (output->is_synced)
        sync_folder_of(output->target);
    return true;
}

void output_free(Output *output)
{
    if (!output)
        return;
    if (output->descriptor >= 0)
        close(output->descriptor);
    if (*output->temporary)
        unlink(output->temporary);
    free(output);
}

bool cuflame_file_save(const char *path, const void *bytes, size_t size, cuflame_error *error)
{
    Output *output = output_open(path, error);
    bool saved = output && output_write(output, bytes, size, error) && output_commit(output, error);
    output_free(output);
    return saved;
}
