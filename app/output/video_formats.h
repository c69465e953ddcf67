/* What ffmpeg is told for each kind of video.
 *
 * A video is made in two runs. The first takes the frames and writes a recording, which plays
 * wherever it is cut off. The second makes of that the file that players expect. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { LABEL_SIZE = 255, LONGEST_LABEL_TAIL = 2 };

/* The bytes around a label, which make it a piece of the format. */
typedef struct {
    const char *head;
    size_t head_size;
    const char *tail;
    size_t tail_size;
    bool is_in_segment; /* Matroska's, whose size is at the file's start */
    long replaces;      /* so many bytes at the file's end */
} LabelFrame;

typedef struct {
    const char *name;           /* the extension, which is also ffmpeg's name for the container */
    const char *encoder;        /* that ffmpeg must have */
    const char *recording_name; /* like `name` */
    const char *recording_options;
    const char *filter, *filter_with_alpha; /* for the recording; NULL if it has no alpha */
    const char *final_options;
    LabelFrame label_frame;
    bool has_palette;  /* then the second run encodes, and else it only copies */
    double max_fps;    /* that players keep up with; 0 for any */
    double clock_rate; /* ticks a second, of which a frame takes one at least; 0 for any */
} VideoFormat;

/* By the extension, in any letter case; NULL if it is not a video's. */
const VideoFormat *video_format_of(const char *path);

typedef struct {
    int width, height;
    double fps;
    bool transparent; /* the frames are RGBA8, and else RGB8 */
} Footage;

/* These give options for ffmpeg_start. Release them with free(). */

/* Needs no input, and fails if the encoder is missing. */
char *video_trial_options(const VideoFormat *format);
char *video_recording_options(const VideoFormat *format, Footage footage);
/* Reads a recording, and fails unless it holds a frame. */
char *video_inspection_options(const VideoFormat *format);
/* Reads a recording with this many pixels in all its frames. */
char *video_final_options(const VideoFormat *format, double pixels);
