#include "video.h"

#include "draft.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct VideoFormat {
    const char *name; /* the extension, which is also ffmpeg's name for the container */
    const char *filter;
    const char *filter_with_alpha; /* NULL if it has none */
    const char *options;           /* words between spaces */
};

/* Players expect BT.709 in the limited range, and even sides where colour has half the detail.
 * Left alone, ffmpeg would convert by BT.601 and not say so. */
#define TO_YUV                                     \
    "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=black@0," \
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format="
#define YUV_TAGS " -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"

static const VideoFormat FORMATS[] = {
    {"mp4", TO_YUV "yuv420p", NULL, "-crf 16 -movflags +faststart" YUV_TAGS},
    {"webm", TO_YUV "yuv420p", TO_YUV "yuva420p",
     "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 2" YUV_TAGS},
    /* An ordered dither holds still, and so compresses better. */
    {"gif", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4", NULL,
     "-loop 0"}};

const VideoFormat *video_format_of(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; dot && i < COUNT_OF(FORMATS); i++)
        if (strcasecmp(dot + 1, FORMATS[i].name) == 0)
            return &FORMATS[i];
    return NULL;
}

bool video_format_has_alpha(const VideoFormat *format)
{
    return format->filter_with_alpha != NULL;
}

/* Ends with NULL. The path is the only text of the user's, and is a word of its own, in which
 * "file:" keeps ffmpeg from seeing an option or a network address. */
static Strings ffmpeg_arguments(const Video *video, int width, int height)
{
    const VideoFormat *format = video->format;
    char *fixed = format_text("ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pix_fmt %s "
                              "-video_size %dx%d -framerate %.10g -i pipe:0 -vf %s %s -f %s",
                              video->transparent ? "rgba" : "rgb24", width, height, video->fps,
                              video->transparent ? format->filter_with_alpha : format->filter,
                              format->options, format->name);
    Strings arguments = {0};
    for (char *rest = fixed; rest;)
        strings_add(&arguments, copy_text(strsep(&rest, " ")));
    strings_add(&arguments, format_text("file:%s", video->draft ? video->draft : video->path));
    strings_add(&arguments, NULL);
    free(fixed);
    return arguments;
}

/* Returns an error number. In a process group of its own ffmpeg does not see Ctrl-C, and so can
 * still finish the frames that it has. */
static int spawn(Video *video, char *const *arguments, int input)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    for (int stream = STDOUT_FILENO; !failure && stream <= STDERR_FILENO; stream++)
        failure = posix_spawn_file_actions_adddup2(&actions, fileno(video->log), stream);
    if (!failure)
        failure = posix_spawnp(&video->ffmpeg, "ffmpeg", &actions, &attributes, arguments, environ);
    if (failure)
        video->ffmpeg = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool video_open(Video *video, int width, int height, cuflame_error *error)
{
    if (!cuflame_file_check(video->path, error))
        return false;
    int ends[2];
    video->log = tmpfile();
    if (!video->log || pipe2(ends, O_CLOEXEC) != 0)
        return set_error(error, CUFLAME_IO_FAILED, "cannot talk to ffmpeg: %s", strerror(errno));
    video->input = allocated(fdopen(ends[1], "w"));
    video->frame_size = (size_t)width * (size_t)height * (video->transparent ? 4 : 3);
    video->draft = draft_path(video->path);
    Strings arguments = ffmpeg_arguments(video, width, height);
    int failure = spawn(video, arguments.items, ends[0]);
    strings_free(&arguments);
    close(ends[0]);
    if (failure == ENOENT)
        return set_error(error, CUFLAME_IO_FAILED,
                         "a video needs ffmpeg, which is not on the PATH: install it, or write "
                         "numbered pictures with -o FOLDER/");
    return !failure ||
           set_error(error, CUFLAME_IO_FAILED, "cannot run ffmpeg: %s", strerror(failure));
}

/* Ends ffmpeg's input and returns its wait status, or -1 if it did not take all. */
static int wait_for_ffmpeg(Video *video)
{
    int status = 0;
    bool taken = !ferror(video->input);
    taken &= fclose(video->input) == 0;
    video->input = NULL;
    while (waitpid(video->ffmpeg, &status, 0) < 0 && errno == EINTR)
        continue;
    video->ffmpeg = 0;
    return status == 0 && !taken ? -1 : status;
}

/* The first thing that ffmpeg said is the cause, and the rest follows from it. */
static bool blame_ffmpeg(const Video *video, int status, cuflame_error *error)
{
    char said[512] = "";
    rewind(video->log);
    if (fgets(said, sizeof said, video->log))
        said[strcspn(said, "\r\n")] = '\0';
    char *how = status <= 0           ? format_text("stopped early")
                : WIFSIGNALED(status) ? format_text("was ended by signal %d", WTERMSIG(status))
                                      : format_text("failed with status %d", WEXITSTATUS(status));
    set_error(error, CUFLAME_IO_FAILED, "cannot write %s: ffmpeg %s%s%s", video->path, how,
              *said ? ": " : "", said);
    free(how);
    return false;
}

bool video_add(Video *video, const cuflame_image *rows, cuflame_error *error)
{
    size_t size = (size_t)rows->width * (size_t)rows->height * cuflame_pixel_size(rows->format);
    if (fwrite(rows->pixels, 1, size, video->input) != size)
        return blame_ffmpeg(video, wait_for_ffmpeg(video), error);
    video->sent += size;
    return true;
}

size_t video_frame_count(const Video *video)
{
    return video->sent ? video->sent / video->frame_size : 0;
}

bool video_finish(Video *video, const char *path, cuflame_error *error)
{
    /* ffmpeg fails on a part of a frame. */
    while (video->sent % video->frame_size != 0 && fputc(0, video->input) != EOF)
        video->sent++;
    int status = wait_for_ffmpeg(video);
    if (status != 0)
        return blame_ffmpeg(video, status, error);
    if (video->draft && rename(video->draft, path) != 0)
        return set_error(error, CUFLAME_IO_FAILED, "cannot write %s: ffmpeg's file: %s", path,
                         strerror(errno));
    return true;
}

void video_release(Video *video)
{
    if (video->ffmpeg) {
        kill(video->ffmpeg, SIGKILL);
        wait_for_ffmpeg(video);
    }
    if (video->input)
        fclose(video->input);
    if (video->log)
        fclose(video->log);
    if (video->draft)
        unlink(video->draft);
    free(video->draft);
}
