/* Videos, made by piping frames to the user's ffmpeg. */
#pragma once

#include "support.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct VideoFormat VideoFormat;

/* By the extension, in any letter case; NULL if it is not a video's. */
const VideoFormat *video_format_of(const char *path);
bool video_format_has_alpha(const VideoFormat *format);

typedef struct {
    const VideoFormat *format;
    const char *path;
    double fps;
    bool transparent; /* the frames are RGBA8, and else RGB8 */

    /* The rest starts from zero. */
    pid_t ffmpeg;            /* while it runs */
    FILE *input;             /* its standard input */
    FILE *log;               /* all that it prints */
    char *draft;             /* the file that it writes */
    size_t frame_size, sent; /* bytes */
} Video;

/* Starts ffmpeg. */
bool video_open(Video *video, int width, int height, cuflame_error *error);
/* Appends a frame, or its next rows. */
bool video_add(Video *video, const cuflame_image *rows, cuflame_error *error);
/* Of those that are whole. */
size_t video_frame_count(const Video *video);

/* Fills up a frame that was begun, lets ffmpeg finish, and then gives the file the name `path`. */
bool video_finish(Video *video, const char *path, cuflame_error *error);

/* Stops ffmpeg if it still runs, and removes a file that has not got its name. */
void video_release(Video *video);
