/* The flame on view: the document's selection, or a frame of its timeline. The view listens to the
 * document and keeps the live render in step with it, whoever makes the change. */
#pragma once

#include "depth.h"
#include "document.h"
#include "live_render.h"
#include "parts.h"
#include "timeline.h"
#include "toast.h"
#include "window.h"
#include "worker.h"

typedef struct {
    /* Borrowed. Fill them in before the start. */
    Document *document;
    Window *window;
    Toast *toast;
    Worker *background_worker; /* for reading files, framing and thumbnails */

    Depth depth; /* from depth_start, before the start too */
    LiveRender live;
    Timeline timeline;
    double zoom;         /* how many times closer the view is than the one that was read */
    unsigned selections; /* counts them */
    const cuflame_entry *announced; /* whose warning was shown last; only to compare with */
    double advanced_at;             /* seconds: when the timeline last moved on */
    double edited_at;               /* seconds */
    bool shows_alone;
    XformId alone;
} FlameView;

/* Shows the document's selection, with `live` already started. */
void flame_view_start(FlameView *view);
void flame_view_stop(FlameView *view);

/* The flame on view at its own size and with the window's exposure, which the caller frees. NULL if
 * it cannot be rendered. */
cuflame_flame *flame_view_copy(const FlameView *view);
/* The camera that shows all of a flame's picture in the window. */
cuflame_camera flame_view_camera(const FlameView *view, cuflame_camera camera);
/* How many times closer the view is than the one that was read, or than the whole flame if that
 * was a close one too. */
double flame_view_depth(const FlameView *view);
/* After the live render has given a picture: lets the document keep its exposure. */
void flame_view_keep_exposure(FlameView *view);
/* Has the flame rendered anew, after a change to the window or to the timeline. */
void flame_view_refresh(FlameView *view, Change change);
/* Shows only this xform's points, or with NULL all. What is saved stays whole. */
void flame_view_show_alone(FlameView *view, const XformId *xform);

/* Call it before each edit of the document, which may be made only if it returns true. A frame
 * between keys first becomes a flame of its own, and a pause ends the gesture. */
bool flame_view_prepare_edit(FlameView *view);
/* That, and then document_copy_selected. NULL if there is nothing to edit. */
cuflame_flame *flame_view_begin_edit(FlameView *view);
/* Adds a flame that no file holds to the document, and selects it. It says why if it fails. */
bool flame_view_adopt(FlameView *view, const cuflame_flame *flame, const char *title);
