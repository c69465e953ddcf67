#include "ffmpeg.h"

#include "allocation.h"
#include "failure.h"
#include "string_list.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ends with NULL. "file:" keeps ffmpeg from taking a path for an option or a network address. */
static Strings arguments_of(const char *options, const char *source, const char *result)
{
    /* Without -xerror a full disk may go unreported. */
    char *words = format_text("ffmpeg -nostdin -loglevel error -xerror -y %s", options);
    Strings arguments = {0};
    for (char *rest = words, *word; (word = strsep(&rest, " "));)
        strings_add(&arguments,
                    strcmp(word, "{}") == 0 ? format_text("file:%s", source) : copy_text(word));
    strings_add(&arguments, format_text("file:%s", result));
    strings_add(&arguments, NULL);
    free(words);
    return arguments;
}

/* Returns an error number. The signals are blocked and not ignored, which ffmpeg would undo by
 * setting its handlers. */
static int spawn(Ffmpeg *ffmpeg, char *const *arguments, int input)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGHUP);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &stops);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int failure = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!failure)
        failure = posix_spawn_file_actions_adddup2(&actions, fileno(ffmpeg->log), STDERR_FILENO);
    if (!failure)
        failure = posix_spawnp(&ffmpeg->pid, "ffmpeg", &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static void release(Ffmpeg *ffmpeg)
{
    if (ffmpeg->input)
        fclose(ffmpeg->input);
    if (ffmpeg->log)
        fclose(ffmpeg->log);
    *ffmpeg = (Ffmpeg){0};
}

/* Returns an error number. */
static int start(Ffmpeg *ffmpeg, char *const *arguments)
{
    int ends[2];
    ffmpeg->log = tmpfile();
    if (!ffmpeg->log || pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    ffmpeg->input = allocated(fdopen(ends[1], "w"));
    int failure = spawn(ffmpeg, arguments, ends[0]);
    close(ends[0]);
    return failure;
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *source, const char *result,
                  cuflame_error *error)
{
    *ffmpeg = (Ffmpeg){0};
    Strings arguments = arguments_of(options, source, result);
    int failure = start(ffmpeg, arguments.items);
    strings_free(&arguments);
    if (!failure)
        return true;
    bool is_missing = failure == ENOENT && ffmpeg->input;
    release(ffmpeg);
    if (is_missing)
        return set_error(error, CUFLAME_IO_FAILED,
                         "a video needs ffmpeg, which is not on the PATH: install it, or write "
                         "numbered pictures with -o FOLDER/");
    return set_error(error, CUFLAME_IO_FAILED, "cannot run ffmpeg: %s", strerror(failure));
}

bool ffmpeg_is_told_to_stop(const Ffmpeg *ffmpeg)
{
    static const char PENDING[] = "ShdPnd:"; /* a mask in hex, with signal 1 in its lowest bit */
    const unsigned long long stops = (1u << SIGINT | 1u << SIGTERM | 1u << SIGHUP) >> 1;
    char *path = format_text("/proc/%d/status", ffmpeg->pid);
    FILE *status = fopen(path, "re");
    free(path);
    if (!status)
        return false;
    bool told = false;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, PENDING, strlen(PENDING)) == 0)
            told = strtoull(line + strlen(PENDING), NULL, 16) & stops;
    fclose(status);
    return told;
}

/* The first thing that it said is the cause, and the rest follows from that. */
static bool blame(FILE *log, int status, cuflame_error *error)
{
    char said[512] = "";
    rewind(log);
    if (fgets(said, sizeof said, log))
        said[strcspn(said, "\r\n")] = '\0';
    char *how = status == 0           ? format_text("stopped early")
                : WIFSIGNALED(status) ? format_text("was ended by signal %d", WTERMSIG(status))
                                      : format_text("failed with status %d", WEXITSTATUS(status));
    set_error(error, CUFLAME_IO_FAILED, "ffmpeg %s%s%s", how, *said ? ": " : "", said);
    free(how);
    return false;
}

bool ffmpeg_wait(Ffmpeg *ffmpeg, cuflame_error *error)
{
    bool taken = !ferror(ffmpeg->input);
    taken &= fclose(ffmpeg->input) == 0;
    ffmpeg->input = NULL;
    int status = 0;
    while (waitpid(ffmpeg->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    bool succeeded = (status == 0 && taken) || blame(ffmpeg->log, status, error);
    release(ffmpeg);
    return succeeded;
}

bool ffmpeg_run(const char *options, const char *source, const char *result, cuflame_error *error)
{
    Ffmpeg ffmpeg;
    return ffmpeg_start(&ffmpeg, options, source, result, error) && ffmpeg_wait(&ffmpeg, error);
}
