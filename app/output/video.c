#include "video.h"

#include "allocation.h"
#include "draft.h"
#include "failure.h"
#include "interrupt.h"
#include "message.h"
#include "video_label.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char NOWHERE[] = "/dev/null";

static size_t frame_size(const Video *video)
{
    const Footage *footage = &video->footage;
    return (size_t)footage->width * (size_t)footage->height * (footage->transparent ? 4 : 3);
}

size_t video_frame_count(const Video *video)
{
    return video->sent ? video->sent / frame_size(video) : 0;
}

static bool fail_to_write(const Video *video, const char *cause, cuflame_error *error)
{
    return set_error(error, CUFLAME_IO_FAILED, "cannot write %s: %s", video->path, cause);
}

/* Release it with free(). */
static char *partial_path(const Video *video, const char *extension)
{
    const char *own = strrchr(video->path, '.') + 1;
    return format_text("%.*spartial.%s", (int)(own - video->path), video->path,
                       strcasecmp(own, extension) == 0 ? own : extension);
}

/* ---- Recording ---- */

/* The recorder itself would look for its encoder only once it has had a frame. */
static bool start_trial(Video *video, cuflame_error *error)
{
    char *options = video_trial_options(video->format);
    bool started = ffmpeg_start(&video->trial, options, NULL, NOWHERE, error);
    free(options);
    return started;
}

void video_prepare(Video *video)
{
    cuflame_error ignored; /* video_open tries again, and tells */
    start_trial(video, &ignored);
}

static bool check_encoder(Video *video, cuflame_error *error)
{
    cuflame_error cause;
    return (video->trial.pid || start_trial(video, error)) &&
           (ffmpeg_wait(&video->trial, &cause) ||
            set_error(error, CUFLAME_IO_FAILED,
                      "cannot write %s without ffmpeg's encoder %s (%s): install an ffmpeg that "
                      "has it, or write another format or numbered pictures",
                      video->path, video->format->encoder, cause.message));
}

/* It has the partial video's name from the start, so that even SIGKILL leaves one. Where that name
 * cannot be had, for it would be too long, it is a hidden file. */
static char *name_recording(const Video *video)
{
    char *wanted = partial_path(video, video->format->recording_name);
    cuflame_error ignored;
    char *path = cuflame_file_is_stream(wanted) ? NULL : save_as_new(wanted, "", 0, &ignored);
    free(wanted);
    return path ? path : draft_path(video->path);
}

static void remove_recording(Video *video)
{
    if (video->recording)
        unlink(video->recording);
    free(video->recording);
    video->recording = NULL;
}

bool video_open(Video *video, cuflame_error *error)
{
    if (!cuflame_file_check_for(video->path, CUFLAME_CONTENT_PICTURE, error) ||
        !check_encoder(video, error))
        return false;
    if (video->format->has_palette || !cuflame_file_is_stream(video->path))
        video->recording = name_recording(video);
    if (video->format->has_palette && !video->recording)
        return fail_to_write(video, "its frames need a file beside it", error);
    char *options = video_recording_options(video->format, video->footage);
    bool started = ffmpeg_start(&video->recorder, options, NULL,
                                video->recording ? video->recording : video->path, error);
    free(options);
    if (!started)
        remove_recording(video);
    return started;
}

static bool stop_recorder(Video *video, cuflame_error *error)
{
    /* ffmpeg fails on a part of a frame. */
    while (video->sent % frame_size(video) != 0 && fputc(0, video->recorder.input) != EOF)
        video->sent++;
    cuflame_error cause;
    video->is_broken = !ffmpeg_wait(&video->recorder, &cause);
    return !video->is_broken || fail_to_write(video, cause.message, error);
}

bool video_add(Video *video, const cuflame_image *rows, cuflame_error *error)
{
    if (ffmpeg_is_told_to_stop(&video->recorder) && !interrupted())
        return fail_to_write(video, "ffmpeg was told to stop", error);
    size_t size = (size_t)rows->width * (size_t)rows->height * cuflame_pixel_size(rows->format);
    if (fwrite(rows->pixels, 1, size, video->recorder.input) != size)
        return stop_recorder(video, error); /* which fails, and says why */
    video->sent += size;
    return true;
}

/* ---- From the recording to the video ---- */

static bool convert(const Video *video, const char *result, cuflame_error *error)
{
    double pixels = (double)video_frame_count(video) * video->footage.width * video->footage.height;
    char *options = video_final_options(video->format, pixels);
    cuflame_error cause;
    bool converted = ffmpeg_run(options, video->recording, result, &cause);
    free(options);
    return converted || fail_to_write(video, cause.message, error);
}

/* A file that is there stays until the new one is whole. `label` may be NULL. */
static bool convert_onto(const Video *video, const char *path, const char *label,
                         cuflame_error *error)
{
    char *draft = draft_path(path);
    if (!draft)
        return convert(video, path, error);
    bool done = convert(video, draft, error) &&
                (!label || video_label_add(video->format, draft, label) ||
                 fail_to_write(video, strerror(errno), error)) &&
                cuflame_draft_keep(draft, path, error);
    unlink(draft);
    free(draft);
    return done;
}

bool video_finish(Video *video, cuflame_error *error)
{
    video->is_whole = stop_recorder(video, error) &&
                      (!video->recording || convert_onto(video, video->path, video->label, error));
    if (video->is_whole)
        remove_recording(video);
    return video->is_whole;
}

/* ---- Keeping a part ---- */

static bool holds_a_frame(const Video *video)
{
    if (video_frame_count(video) == 0)
        return false;
    if (!video->is_broken)
        return true;
    char *options = video_inspection_options(video->format);
    cuflame_error ignored;
    bool holds = ffmpeg_run(options, video->recording, NOWHERE, &ignored);
    free(options);
    return holds;
}

/* For a recording of another format than the video. NULL if it fails. */
static char *convert_part(const Video *video)
{
    cuflame_error ignored;
    if (interrupted())
        notice("making a .%s of the frames so far; Ctrl-C again leaves them in %s",
               video->format->name, video->recording);
    if (cuflame_file_is_stream(video->path))
        return convert(video, video->path, &ignored) ? copy_text(video->path) : NULL;
    char *wanted = partial_path(video, video->format->name);
    char *draft = draft_path(video->recording);
    char *path =
        convert(video, draft, &ignored) ? draft_keep_as_new(draft, wanted, &ignored) : NULL;
    unlink(draft);
    free(draft);
    free(wanted);
    return path;
}

char *video_close(Video *video)
{
    cuflame_error ignored;
    if (video->trial.pid)
        ffmpeg_wait(&video->trial, &ignored);
    if (video->recorder.pid)
        stop_recorder(video, &ignored);
    if (!video->recording)
        return NULL;
    char *converted = NULL;
    bool is_of_use = holds_a_frame(video);
    if (is_of_use && video->format->has_palette)
        converted = convert_part(video);
    else if (is_of_use)
        convert_onto(video, video->recording, NULL, &ignored);
    /* If it could not be converted, as on a full disk, the recording itself will play. */
    if (is_of_use && !converted)
        return video->recording;
    remove_recording(video);
    return converted;
}
