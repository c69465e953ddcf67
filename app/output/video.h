/* Videos, made by piping frames to the user's ffmpeg. Whatever ends the work, the frames so far
 * are in NAME.partial.EXTENSION. */
#pragma once

#include "cuflame.h"
#include "ffmpeg.h"
#include "video_formats.h"

typedef struct {
    const VideoFormat *format;
    const char *path;
    const char *label; /* which the whole video gets, unless it goes down a pipe */
    Footage footage;

    /* The rest starts from zero. */
    char *recording; /* its path until the video is whole; NULL if it goes down a pipe */
    Ffmpeg trial, recorder;
    size_t sent;    /* bytes */
    bool is_broken; /* the recorder failed, and may have lost the last frames */
    bool is_whole;
} Video;

/* Begins to try the encoder, so that `video_open` need not wait for it. Only `format` is needed. */
void video_prepare(Video *video);
/* Makes sure that ffmpeg has the encoder, and starts it. */
bool video_open(Video *video, cuflame_error *error);
/* Appends a frame, or its next rows. */
bool video_add(Video *video, const cuflame_image *rows, cuflame_error *error);
/* Of those that were added whole. */
size_t video_frame_count(const Video *video);

/* Writes the file `path`. */
bool video_finish(Video *video, cuflame_error *error);

/* Of a video that was not finished it keeps what it can, with a frame that was begun filled up,
 * and replaces no file. Returns its path, to be released with free(), or else NULL. */
char *video_close(Video *video);
