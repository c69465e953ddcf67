/* Reloads the file on view whenever it is saved. */
#pragma once

#include "flame_view.h"
#include "reading.h"

/* Start it from zero, with the first two members. */
typedef struct {
    FlameView *view;
    const ReadSettings *settings;
    struct stat polled_stamp;
    double polled_at; /* seconds */
    bool is_reading;
    int pack; /* that is being read */

    /* A save that was turned down, and the view's count of selections then. */
    char problem[MESSAGE_SIZE];
    struct stat refused_stamp;
    unsigned refused_at_selection;
} FileWatch;

/* Call it at least this often. */
void file_watch_update(FileWatch *watch);
static const double WATCH_SECONDS = 0.15;

/* Why the latest save is not on view, or NULL. */
const char *file_watch_problem(const FileWatch *watch);
