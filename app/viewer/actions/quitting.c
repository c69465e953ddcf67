/* Ends the window without losing work. */
#include "quitting.h"

#include "message.h"
#include "recovering.h"
#include "saving.h"
#include "unsaved.h"

#include <stdlib.h>

static int count_unsaved(const Viewer *viewer)
{
    Unsaved unsaved = unsaved_gather(viewer);
    free(unsaved.xml);
    return unsaved.count;
}

static void ask_or_end(Viewer *viewer)
{
    viewer->unsaved_count = count_unsaved(viewer);
    viewer->quitting = viewer->unsaved_count > 0 ? QUIT_ASKING : QUIT_NOW;
    viewer->help = false;
    viewer->drag = DRAG_NONE;
    viewer->redraw = true;
}

void quitting_request(Viewer *viewer)
{
    if (viewer->quitting == QUIT_NO && worker_current(viewer->saver))
        viewer->quitting = QUIT_WAITING;
    else if (viewer->quitting == QUIT_ASKING)
        viewer->quitting = QUIT_NOW;
    else if (viewer->quitting < QUIT_ASKING)
        ask_or_end(viewer);
}

void quitting_update(Viewer *viewer)
{
    if (viewer->quitting == QUIT_WAITING && !worker_current(viewer->saver))
        ask_or_end(viewer);
}

/* After a failure the window stays, to show why. */
static void save(Viewer *viewer)
{
    viewer->quitting = saving_unsaved(viewer) ? QUIT_DISCARDING : QUIT_NO;
}

static void discard(Viewer *viewer)
{
    viewer->quitting = QUIT_DISCARDING;
}

static void stay(Viewer *viewer)
{
    viewer->quitting = QUIT_NO;
}

const Answer quitting_answers[ANSWERS] = {
    {"Enter", "Save and quit", SDLK_RETURN, save},
    {"Q", "Quit, and keep for next time", SDLK_q, quitting_request},
    {"D", "Discard and quit", SDLK_d, discard},
    {"Esc", "Go back", SDLK_ESCAPE, stay}};

void quitting_keep_unsaved(Viewer *viewer)
{
    RecoveryFile *file = &viewer->recovery.file;
    if (viewer->quitting == QUIT_DISCARDING)
        recovery_file_remove(file);
    else if (!recovering_write(viewer))
        saving_unsaved(viewer);
    else if (file->path)
        message("the unsaved flames are kept in %s", file->path);
    recovery_file_release(file);
}
