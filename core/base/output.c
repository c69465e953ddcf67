#include "base/output.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".cuflame-"

struct Output {
    int descriptor;
    char path[PATH_MAX];      /* as the caller gave it */
    char target[PATH_MAX];    /* with links followed, so that a link stays one */
    char temporary[PATH_MAX]; /* empty for a stream, and once the file has its name */
    bool is_synced;           /* then its name must reach the disk too */
};

static void copy_permissions(const char *from, const char *to)
{
    struct stat facts;
    if (stat(from, &facts) == 0)
        chmod(to, facts.st_mode & 0777);
}

/* Not by mkstemp, whose files ignore the umask, nor by the process's number, which containers on
 * one disk have in common. The name is short and hidden, and matches no pattern for pictures. */
static char *temporary_beside(const char *file)
{
    uint64_t token = 0;
    while (getrandom(&token, sizeof token, 0) < 0 && errno == EINTR)
        continue;
    char *name;
    int length = asprintf(&name, "%.*s" TEMPORARY_PREFIX "%016" PRIx64 ".tmp", folder_length(file),
                          file, token);
    return length < 0 ? NULL : name;
}

/* This and the next return 0 or an errno value. */
static int open_temporary(Output *output)
{
    char *name = temporary_beside(output->target);
    if (!name)
        return ENOMEM;
    output->descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int cause = output->descriptor < 0 ? errno : 0;
    if (cause == 0) {
        snprintf(output->temporary, sizeof output->temporary, "%s", name);
        copy_permissions(output->target, name);
    }
    free(name);
    return cause;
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

/* A path that cannot be written fails later, with its cause. */
char *cuflame_draft_path(const char *path)
{
    char target[PATH_MAX];
    return temporary_beside(find_target(path, target) == 0 ? target : path);
}

bool cuflame_draft_keep(const char *draft, const char *path, cuflame_error *error)
{
    char target[PATH_MAX];
    int cause = cuflame_file_is_stream(path) ? ESPIPE : find_target(path, target);
    if (cause)
        return fail_to_write(path, cause, error);
    copy_permissions(target, draft);
    return rename(draft, target) == 0 || fail_to_write(path, errno, error);
}
