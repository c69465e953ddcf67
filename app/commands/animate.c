/* `cuflame animate`: makes the frames of an animation, as numbered pictures or as a video. */
#include "allocation.h"
#include "batch_run.h"
#include "interrupt.h"
#include "message.h"
#include "skipping.h"
#include "string_list.h"
#include "surprises.h"
#include "video.h"

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_FPS = 30, MAX_FRAMES = 1000000 };

typedef struct {
    bool given;
    int first, last;
} FrameRange;

typedef struct {
    BatchSettings batch;
    Direction direction;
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
    {"loop", NULL, "turn a flame through one seamless cycle", FIELD(parse_flag, direction.loop)},
    {"morph", NULL, "turn each flame into the next; with --loop, after a loop of its own",
     FIELD(parse_flag, direction.morph)},
    {"fly", NULL,
     "fly the camera from flame to flame, or into one by --zoom, --center and --rotate",
     FIELD(parse_flag, direction.fly)},
    {"own-exposure", NULL, "keep to the exposure of a flight's flames, even where it goes deep",
     FIELD(parse_flag, direction.own_exposure)},
    {"sweep", "PATH=A:B[:A]",
     "move a number from A to B over the film, or there and back; repeatable",
     FIELD(parse_film_sweep, direction.sweeps)},
    {"seconds", "S",
     "the whole length (default: the keys' own, or 6 for each loop, morph and leg; more if deep)",
     FIELD(parse_seconds, direction.seconds), .low = 0.001, .high = MAX_FRAMES},
    {"fps", "N", "frames a second (default: 30)", FIELD(parse_number, direction.fps), .low = 0.01,
     .high = 1000},
    {"frames", "A:B", "only these frames, both included", FIELD(parse_frames, frames)},
    {"no-blur", NULL, "no motion blur, whatever the flames ask for",
     FIELD(parse_flag, direction.no_blur)},
    {0}};

typedef struct {
    FlameList list;
    cuflame_animation *animation;
    Video video; /* without a format if the frames are pictures */
    bool has_opened_video;
    size_t frame_count;
} Show;

static void check_frame_rate(Show *show)
{
    const VideoFormat *format = show->video.format;
    if (!format || format->max_fps == 0 || show->video.footage.fps <= format->max_fps)
        return;
    char *text = format_text("a .%s of over %g frames a second runs slow in most players; take "
                             "--fps %g, or .mp4",
                             format->name, format->max_fps, format->max_fps);
    warn_of_film(&show->list, text);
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
        .footage = {.fps = settings->direction.fps.value, .transparent = destination->transparent}};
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
        warn_of_film(list, warning);
    free(warning);
    provenance_free(&other);
    return path;
}

static int perform(Batch *batch, Show *show, const Direction *direction)
{
    /* A flight also has its exposure from the animation, and leaves the blur out by itself. */
    bool renders_animation = !direction->no_blur || direction->fly;
    char *video_path = NULL, *label = NULL;
    if (show->video.format) {
        video_path = name_video(batch, &show->list);
        show->video.label = label = provenance_video_label(&show->list.first);
        show->video.path = batch->settings.destination.path = video_path;
    }
    show->frame_count = batch->assignments.count;
    int status =
        batch_run(batch, &(BatchSteps){.user = show,
                                       .load = load_frame,
                                       .peek = peek_frame,
                                       .blurred = renders_animation ? show->animation : NULL,
                                       .take_rows = video_path ? add_to_video : NULL});
    close_video(&show->video);
    free(video_path);
    free(label);
    return status;
}

static void stage(Show *show, Batch *batch, const Direction *direction)
{
    cuflame_error error;
    show->animation = direction_stage(direction, &show->list, &batch->settings.overrides, &error);
    if (!show->animation)
        assignments_add_failure(&batch->assignments, show->list.first.file, error.message);
}

static int run(const Command *command, int argc, char **argv)
{
    Settings settings = {.direction.fps.value = DEFAULT_FPS};
    OptionGroup animation = {"Animation", ANIMATION_OPTIONS, &settings};
    Operands files = batch_settings_parse(&settings.batch, command, animation, argc, argv);
    Show show = {.video = settle_video(&settings, command)};
    if (show.video.format)
        video_prepare(&show.video); /* beside the opening of the device */
    Batch batch = batch_open(&settings.batch, command);

    show.list = direction_read(&settings.direction, files, &batch.settings.picking,
                               &batch.settings.overrides, command, &batch.assignments);
    flame_list_protect(&show.list, &batch.names);
    /* Any assignment so far is a failure, and without one of its flames this is another animation.
     */
    if (batch.assignments.count == 0)
        stage(&show, &batch, &settings.direction);
    if (show.animation) {
        plan_frames(&batch.assignments, &show, settings.frames, command);
        warn_of_surprises(&show.list, &settings.direction);
        check_frame_rate(&show);
    } else {
        show.video.format = NULL;
        batch.settings.shard = (Shard){0}; /* every shard reports all failures */
    }
    int status = perform(&batch, &show, &settings.direction);
    direction_free(&settings.direction);
    cuflame_animation_free(show.animation);
    flame_list_free(&show.list);
    return status;
}

const Command command_animate = {
    .name = "animate",
    .usage = "[OPTION]... FILE...",
    .summary = "Render keys, a loop, a morph, a flight or a sweep, as pictures or a video",
    .details = "Without --loop, --morph and --fly, each flame is a key at the frame of its\n"
               "`time`, as in flam3-animate. An output that ends in .mp4, .webm or .gif is made\n"
               "by ffmpeg.\n\n"
               "Examples:\n"
               "  cuflame animate dawn.flame --loop --seconds 8 -o dawn.mp4\n"
               "  cuflame animate pack.flame --loop --morph --size 1280x720 -o show.webm\n"
               "  cuflame animate dawn.flame --fly --center 0.31,-0.72 --zoom 1e6 -o dive.mp4\n"
               "  cuflame animate dawn.flame --sweep xform.0.julian_dist=1:2:1 -o pulse.gif\n"
               "  cuflame animate keys.flame -o 'out/{frame}.png' --shard 0/4 --skip-existing\n",
    .run = run};
