/* A short text at the end of a video's file, in a piece that its format has players pass over.
 * ffmpeg writes no metadata to a GIF, and reading any back would take another run of it. */
#pragma once

#include "video_formats.h"

/* For a whole video. A text of over 240 bytes is cut. A failure leaves its cause in errno. */
bool video_label_add(const VideoFormat *format, const char *path, const char *text);

/* NULL if the file has none. Release it with free(). */
char *video_label_read(const char *path);
