/* `cuflame animate`: keyframes, loops and morphs, as numbered pictures or as a video. */
#include "allocation.h"
#include "batch_run.h"
#include "flame_list.h"
#include "interrupt.h"
#include "message.h"
#include "skipping.h"
#include "string_list.h"
#include "video.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_FPS = 30, DEFAULT_TURN_SECONDS = 6, MAX_FRAMES = 1000000, MAX_LOOPS_TRIED = 4 };

typedef struct {
    bool given;
    int first, last;
} FrameRange;

typedef struct {
    BatchSettings batch;
    bool loop, morph, no_blur;
    Number seconds, fps;
    FrameRange frames;
} Settings;

static char *parse_frames(const Option *option, const char *text, void *field)
{
    (void)option;
    double ends[2];
    if (read_whole_numbers(text, ":", ends, 1, INT_MIN, INT_MAX))
        ends[1] = ends[0];
    else if (!read_whole_numbers(text, ":", ends, 2, INT_MIN, INT_MAX) || ends[0] > ends[1])
        return format_text("a frame, or A:B with A no later than B");
    *(FrameRange *)field = (FrameRange){true, (int)ends[0], (int)ends[1]};
    return NULL;
}

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Settings, name)

static const Option ANIMATION_OPTIONS[] = {
    {"loop", NULL, "turn a flame through one seamless cycle", FIELD(parse_flag, loop)},
    {"morph", NULL, "turn each flame into the next; with --loop, after a loop of its own",
     FIELD(parse_flag, morph)},
    {"seconds", "S", "the whole length (default: the keys' own, or 6 for each loop and morph)",
     FIELD(parse_seconds, seconds), .low = 0.001, .high = MAX_FRAMES},
    {"fps", "N", "frames a second (default: 30)", FIELD(parse_number, fps), .low = 0.01,
     .high = 1000},
    {"frames", "A:B", "only these frames, both included", FIELD(parse_frames, frames)},
    {"no-blur", NULL, "no motion blur, whatever the flames ask for", FIELD(parse_flag, no_blur)},
    {0}};

typedef struct {
    FlameList list;
    cuflame_animation *animation;
    Video video; /* without a format if the frames are pictures */
    bool has_opened_video;
    size_t frame_count;
} Show;

static cuflame_animation_kind kind_of(const Settings *settings)
{
    if (settings->morph)
        return settings->loop ? CUFLAME_ANIMATE_LOOP_AND_MORPH : CUFLAME_ANIMATE_MORPH;
    return settings->loop ? CUFLAME_ANIMATE_LOOP : CUFLAME_ANIMATE_KEYS;
}

/* 0 leaves keys at their own times. */
static int length_in_frames(const Settings *settings, size_t flames)
{
    if (settings->seconds.given)
        return (int)fmax(round(settings->seconds.value * settings->fps.value), 1);
    double turns = (double)(settings->loop * flames + settings->morph * (flames - 1));
    return (int)fmin(turns * ceil(DEFAULT_TURN_SECONDS * settings->fps.value), INT_MAX);
}

static bool any_is_written_with(const FlameList *list, const char *text)
{
    bool found = false;
    for (size_t i = 0; !found && i < list->count; i++) {
        char *xml = cuflame_flame_to_xml(list->flames[i], NULL);
        found = xml && strstr(xml, text);
        free(xml);
    }
    return found;
}

/* NULL, or why the animation may not be what was meant. */
static const char *find_surprise(const FlameList *list, cuflame_animation_kind kind)
{
    bool has_curves = any_is_written_with(list, "_enabled=\"true\"");
    if (has_curves && kind == CUFLAME_ANIMATE_KEYS && list->count == 1)
        return NULL;
    if (has_curves)
        return "motion curves stand at each flame's own frame; only a lone flame without --loop "
               "follows them";
    if (kind != CUFLAME_ANIMATE_KEYS)
        return list->passed_over > 0 ? "only the first flame loops; pick another, or add --morph"
                                     : NULL;
    if (list->count == 1)
        return "a single key holds still; --loop would turn it";
    return any_is_written_with(list, "<motion")
               ? "as in flam3-animate, <motion> does nothing between keys; it acts "
                 "with --loop and --morph"
               : NULL;
}

/* Said once, and listed with every frame's result. */
static void warn(FlameList *list, const char *text)
{
    message_about_entry(list->first.file, -1,
                        &(cuflame_entry){.warnings = &text, .warning_count = 1});
    strings_add(&list->warnings, copy_text(text));
}

static cuflame_animation *stage(FlameList *list, const Settings *settings, Assignments *failures)
{
    cuflame_animation_kind kind = kind_of(settings);
    cuflame_error error;
    cuflame_animation *animation =
        cuflame_animation_new(kind, (const cuflame_flame *const *)list->flames, (int)list->count,
                              length_in_frames(settings, list->count), &error);
    const char *surprise = find_surprise(list, kind);
    if (!animation) {
        const char *hint = kind == CUFLAME_ANIMATE_KEYS ? "; --morph needs no times" : "";
        char *cause = format_text("%s%s", error.message, hint);
        assignments_add(failures,
                        (Assignment){.file = list->first.file, .index = -1, .error = cause});
    } else if (surprise) {
        warn(list, surprise);
    }
    return animation;
}

/* Each takes a few small renders, so of a long show only the first are tried. */
static void check_loops(FlameList *list)
{
    for (size_t i = 0; i < list->count && i < MAX_LOOPS_TRIED; i++) {
        cuflame_stillness stillness;
        if (!cuflame_flame_explain_still_loop(list->flames[i], &stillness, NULL) ||
            !stillness.is_still)
            continue;
        char *text = list->count == 1 ? copy_text(stillness.message)
                                      : format_text("flame %zu of %zu: %s", i + 1, list->count,
                                                    stillness.message);
        warn(list, text);
        free(text);
    }
}

static void check_frame_rate(Show *show)
{
    const VideoFormat *format = show->video.format;
    if (!format || format->max_fps == 0 || show->video.footage.fps <= format->max_fps)
        return;
    char *text = format_text("a .%s of over %g frames a second runs slow in most players; take "
                             "--fps %g, or .mp4",
                             format->name, format->max_fps, format->max_fps);
    warn(&show->list, text);
    free(text);
}

static void plan_frames(Assignments *assignments, const Show *show, FrameRange wanted,
                        const Command *command)
{
    cuflame_frames all = cuflame_animation_frames(show->animation);
    int end = all.first + all.count;
    if (!wanted.given)
        wanted = (FrameRange){true, all.first, end - 1};
    /* The last key itself is one frame past the end, and can be asked for. */
    if (wanted.first < all.first || wanted.last > end)
        usage_error(command, "--frames %d:%d lies outside the animation's frames, %d:%d",
                    wanted.first, wanted.last, all.first, end - 1);
    if (wanted.last - wanted.first >= MAX_FRAMES)
        usage_error(command, "%d frames are over the limit of %d in one run; pick some by --frames",
                    wanted.last - wanted.first + 1, MAX_FRAMES);
    for (int frame = wanted.first; frame <= wanted.last; frame++) {
        Assignment assignment = show->list.first;
        assignment.name = copy_text(assignment.name);
        assignment.is_frame = true;
        assignment.frame = frame;
        assignments_add(assignments, assignment);
    }
}

static bool load_frame(void *user, Result *result)
{
    Show *show = user;
    const Strings *warnings = &show->list.warnings; /* they were printed once for all frames */
    for (size_t i = 0; i < warnings->count; i++)
        strings_add(&result->warnings, copy_text(warnings->items[i]));
    result->warnings_shown = result->warnings.count;
    result->input_bytes = 2 * show->list.bytes; /* the animation has a copy of each flame */
    result->flame =
        cuflame_animation_flame(show->animation, result->assignment->frame, &result->error);
    if (!result->flame)
        return false;
    if (!show->video.format || show->has_opened_video)
        return true;
    /* Before the first frame, so that no render is lost to a missing ffmpeg or encoder. */
    show->video.footage.width = cuflame_flame_camera(result->flame)->width;
    show->video.footage.height = cuflame_flame_camera(result->flame)->height;
    show->has_opened_video = video_open(&show->video, &result->error);
    return show->has_opened_video;
}

static cuflame_flame *peek_frame(void *user, const Assignment *assignment, RenderSettings *settings)
{
    (void)settings;
    const Show *show = user;
    return cuflame_animation_flame(show->animation, assignment->frame, NULL);
}

/* The last frame's result stands for the whole video. */
static bool add_to_video(void *user, const cuflame_image *rows, cuflame_error *error)
{
    Show *show = user;
    Video *video = &show->video;
    return video_add(video, rows, error) &&
           (video_frame_count(video) < show->frame_count || video_finish(video, error));
}

static void close_video(Video *video)
{
    interrupts_await_reader(video->path && !video->recording);
    char *part = video_close(video);
    interrupts_await_reader(false);
    size_t frames = video_frame_count(video);
    const char *plural = frames == 1 ? "" : "s";
    const Footage *footage = &video->footage;
    if (video->is_whole)
        notice("%s: %zu frame%s of %dx%d, %g a second", video->path, frames, plural, footage->width,
               footage->height, footage->fps);
    else if (part && video->is_broken)
        message("the video so far, but for the last frames, is %s", part);
    else if (part)
        message("the video so far, %zu frame%s, is %s", frames, plural, part);
    free(part);
}

static Video settle_video(Settings *settings, const Command *command)
{
    Destination *destination = &settings->batch.destination;
    const VideoFormat *format = video_format_of(destination->path);
    if (!format || names_folder(destination->path))
        return (Video){0};
    if (settings->batch.shard.count > 1)
        usage_error(command, "--shard needs numbered pictures; split a video by --frames");
    if (destination->transparent && !format->filter_with_alpha)
        usage_error(command, "of the video formats only .webm can be --transparent");
    if (destination->sixteen_bits || destination->format != CUFLAME_FILE_UNKNOWN)
        usage_error(command, "--bits 16 and --format are for pictures, not for a video");
    destination->format = CUFLAME_FILE_PNG; /* for its pixels */
    return (Video){
        .format = format,
        .footage = {.fps = settings->fps.value, .transparent = destination->transparent}};
}

/* Release it with free(). */
static char *name_video(const Batch *batch, FlameList *list)
{
    char *path = pattern_expand(batch->settings.destination.path, &batch->assignments.items[0]);
    Provenance other = provenance_read_foreign_video(path, &list->first);
    char *warning = NULL;
    if (other.exists && batch->settings.skip_existing)
        warning = skipping_place_video(&path, &other, &list->first);
    else if (other.exists && !provenance_has_place_of(&other, &list->first))
        warning = format_text("writing over %s, the video of another flame: %s", path, other.place);
    if (warning)
        warn(list, warning);
    free(warning);
    provenance_free(&other);
    return path;
}

static int perform(Batch *batch, Show *show, bool blur)
{
    char *video_path = NULL, *label = NULL;
    if (show->video.format) {
        video_path = name_video(batch, &show->list);
        show->video.label = label = provenance_video_label(&show->list.first);
        show->video.path = batch->settings.destination.path = video_path;
    }
    show->frame_count = batch->assignments.count;
    int status = batch_run(batch, &(BatchSteps){.user = show,
                                                .load = load_frame,
                                                .peek = peek_frame,
                                                .blurred = blur ? show->animation : NULL,
                                                .take_rows = video_path ? add_to_video : NULL});
    close_video(&show->video);
    free(video_path);
    free(label);
    return status;
}

static int run(const Command *command, int argc, char **argv)
{
    Settings settings = {.fps.value = DEFAULT_FPS};
    OptionGroup animation = {"Animation", ANIMATION_OPTIONS, &settings};
    Operands files = batch_settings_parse(&settings.batch, command, animation, argc, argv);
    Show show = {.video = settle_video(&settings, command)};
    if (show.video.format)
        video_prepare(&show.video); /* beside the opening of the device */
    Batch batch = batch_open(&settings.batch, command);

    size_t most = kind_of(&settings) == CUFLAME_ANIMATE_LOOP ? 1 : INT_MAX;
    show.list = flame_list_read(files, &batch.settings.picking, &batch.settings.overrides, most,
                                &batch.assignments);
    flame_list_protect(&show.list, &batch.names);
    /* Any assignment so far is a failure, and without one of its flames this is another animation.
     */
    if (batch.assignments.count == 0)
        show.animation = stage(&show.list, &settings, &batch.assignments);
    if (show.animation) {
        plan_frames(&batch.assignments, &show, settings.frames, command);
        check_frame_rate(&show);
        if (settings.loop)
            check_loops(&show.list);
    } else {
        show.video.format = NULL;
        batch.settings.shard = (Shard){0}; /* every shard reports all failures */
    }
    int status = perform(&batch, &show, !settings.no_blur);
    cuflame_animation_free(show.animation);
    flame_list_free(&show.list);
    return status;
}

const Command command_animate = {
    .name = "animate",
    .usage = "[OPTION]... FILE...",
    .summary = "Render keyframes, a loop or a morph, as pictures or a video",
    .details = "Without --loop and --morph, each flame is a key at the frame of its `time`, as in\n"
               "flam3-animate. An output that ends in .mp4, .webm or .gif is made by ffmpeg.\n\n"
               "Examples:\n"
               "  cuflame animate dawn.flame --loop --seconds 8 -o dawn.mp4\n"
               "  cuflame animate pack.flame --loop --morph --size 1280x720 -o show.webm\n"
               "  cuflame animate keys.flame -o 'out/{frame}.png' --shard 0/4 --skip-existing\n",
    .run = run};
