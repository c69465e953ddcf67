#include "video_formats.h"

#include "allocation.h"
#include "macros.h"

#include <math.h>
#include <string.h>

/* Players expect BT.709 in the limited range, and even sides where colour has half the detail.
 * Left alone, ffmpeg would convert by BT.601 and not say so. The tags go on the frames, because
 * from 7.1 on those overrule the encoder's options, and on the encoder for the versions before. */
#define TO_YUV                                                              \
    "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=black@0,"                          \
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd," \
    "setparams=color_primaries=bt709:color_trc=iec61966-2-1,format="
#define YUV_TAGS " -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"

#define BYTES(text) text, sizeof(text) - 1

/* A label goes into a `free` box, an EBML Void and a comment before the trailer. */
_Static_assert(LABEL_SIZE == 0xff, "the heads of the labels spell out their size");

static const VideoFormat FORMATS[] = {
    {.name = "mp4",
     .encoder = "libx264",
     .recording_name = "mp4",
     .recording_options = "-c:v libx264 -crf 16 -movflags +delay_moov+frag_every_frame" YUV_TAGS,
     .filter = TO_YUV "yuv420p",
     .final_options = "-c copy -movflags +faststart",
     .label_frame = {.head = BYTES("\0\0\1\7free"), BYTES("")}},
    {.name = "webm",
     .encoder = "libvpx-vp9",
     .recording_name = "webm",
     .recording_options =
         "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 2 -cluster_time_limit 0" YUV_TAGS,
     .filter = TO_YUV "yuv420p",
     .filter_with_alpha = TO_YUV "yuva420p",
     .final_options = "-c copy",
     .label_frame = {.head = BYTES("\xec\x40\xff"), BYTES(""), .is_in_segment = true}},
    /* The palette is known only after the last frame. Until then the frames wait on the disk,
     * without loss. Browsers show a frame of under 2/100 s for 1/10 s. */
    {.name = "gif",
     .encoder = "gif",
     .recording_name = "nut",
     .recording_options = "-c:v ffvhuff",
     .filter = "null",
     .final_options = "-loop 0",
     .label_frame = {.head = BYTES("!\xfe\xff"), BYTES("\0;"), .replaces = 1},
     .has_palette = true,
     .max_fps = 50,
     .clock_rate = 100}};

const VideoFormat *video_format_of(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; dot && i < COUNT_OF(FORMATS); i++)
        if (strcasecmp(dot + 1, FORMATS[i].name) == 0)
            return &FORMATS[i];
    return NULL;
}

char *video_trial_options(const VideoFormat *format)
{
    return format_text("-f rawvideo -video_size 16x16 -i /dev/zero -frames:v 1 -c:v %s -f null",
                       format->encoder);
}

char *video_recording_options(const VideoFormat *format, Footage footage)
{
    if (format->clock_rate > 0)
        footage.fps = fmin(footage.fps, format->clock_rate);
    return format_text("-f rawvideo -pix_fmt %s -video_size %dx%d -framerate %.10g -i pipe:0 "
                       "-vf %s %s -flush_packets 1 -f %s",
                       footage.transparent ? "rgba" : "rgb24", footage.width, footage.height,
                       footage.fps,
                       footage.transparent ? format->filter_with_alpha : format->filter,
                       format->recording_options, format->recording_name);
}

/* The last frame may be cut short. */
#define READ_RECORDING "-fflags +discardcorrupt -f %s -i {}"

char *video_inspection_options(const VideoFormat *format)
{
    return format_text(READ_RECORDING " -abort_on empty_output -frames:v 1 -c copy -f null",
                       format->recording_name);
}

/* The palette is chosen from a grid of pixels in every frame, about this many in all: ffmpeg's time
 * and memory grow with the number of colours that it has seen. */
static const double PALETTE_PIXELS = 4e6;
#define EVERY_NTH_PIXEL "scale=ceil(iw/%.0f):ceil(ih/%.0f):flags=neighbor+full_chroma_inp"
/* An ordered dither holds still, and so compresses better. */
#define DITHER "paletteuse=dither=bayer:bayer_scale=4"

/* The recording is opened twice, or its frames would queue in memory while the palette is chosen.
 */
static char *palette_options(const VideoFormat *format, double pixels)
{
    double step = ceil(sqrt(pixels / PALETTE_PIXELS));
    return format_text(READ_RECORDING " " READ_RECORDING " -lavfi [1]" EVERY_NTH_PIXEL
                                      ",palettegen[p];[0][p]" DITHER " %s -f %s",
                       format->recording_name, format->recording_name, step, step,
                       format->final_options, format->name);
}

char *video_final_options(const VideoFormat *format, double pixels)
{
    if (format->has_palette)
        return palette_options(format, pixels);
    return format_text(READ_RECORDING " %s -f %s", format->recording_name, format->final_options,
                       format->name);
}
