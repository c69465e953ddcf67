/* Runs the user's ffmpeg. */
#pragma once

#include "cuflame.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;   /* 0 unless it runs */
    FILE *input; /* its standard input */
    FILE *log;   /* all that it says */
} Ffmpeg;

/* `options` are words between spaces, none of them the user's. The word {} stands for the file
 * `source`, and the file `result` comes last.
 *
 * It is deaf to Ctrl-C, SIGTERM and a hang-up, which a terminal, Slurm and systemd send to all
 * processes at once: it would drop the frames that it holds. It ends with its input. */
bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *source, const char *result,
                  cuflame_error *error);

/* Whether one of those signals was sent to it. */
bool ffmpeg_is_told_to_stop(const Ffmpeg *ffmpeg);

/* Ends its input and waits. Fails unless it took all and succeeded. */
bool ffmpeg_wait(Ffmpeg *ffmpeg, cuflame_error *error);

/* From start to end, without input. */
bool ffmpeg_run(const char *options, const char *source, const char *result, cuflame_error *error);
