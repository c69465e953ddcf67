/* The parts of the viewer, put together. Only the files in this folder see it whole: they hand each
 * event to the part that it is for. For the window's thread alone. */
#pragma once

#include "browser.h"
#include "file_watch.h"
#include "flame_view.h"
#include "panels.h"
#include "quitting.h"
#include "recovery.h"
#include "saver.h"
#include "settings.h"

typedef enum {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_ROTATE,
    DRAG_TILT,
    DRAG_SCRUB,
    DRAG_SCROLL,
    DRAG_HANDLE
} Drag;

typedef struct {
    const Settings *settings;
    Window window;
    Toast toast;
    FlameView view;
    Browser browser;
    FileWatch watch;
    Saver saver;
    Recovery recovery;
    Quitting quitting;
    Editor editor;
    Handles handles;
    Diagnosis diagnosis;
    PaletteShelf shelf;
    Panels panels;

    Drag drag;
    bool overlay, help; /* whether they show */
} Viewer;

/* Opens the window on a document, and takes over the devices. If it fails it says why, and leaves
 * them to the caller. */
bool viewer_start(Viewer *viewer, const Settings *settings, Document *document,
                  cuflame_device_choice *devices);
void viewer_stop(Viewer *viewer);

/* Takes in what the workers have done, and sets them going. Returns whether something will need
 * doing with time alone. */
bool viewer_update(Viewer *viewer);
