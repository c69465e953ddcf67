/* Renders a flame at its own size and quality into a new picture file, on a worker's thread. */
#pragma once

#include "cuflame.h"
#include "worker.h"

typedef struct {
    Task base;
    cuflame_flame *flame;
    RenderSettings settings;
    int width, height;
    cuflame_pixel_format format;
    cuflame_write_options write_options;
    char *path;  /* as it is wanted, and in the end as it was written */
    char *draft; /* NULL for a stream */
    cuflame_writer *writer;
    atomic_int percent;
} ExportTask;

/* A task's `run`. */
bool export_task_run(Task *base);
