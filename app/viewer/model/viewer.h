/* The state of the window, and how the flame on view is chosen. For the window's thread alone. */
#pragma once

#include "camera.h"
#include "canvas.h"
#include "cuflame.h"
#include "library.h"
#include "painter.h"
#include "recovery_file.h"
#include "settings.h"

typedef enum {
    NOTICE_HINT, /* goes with the overlay */
    NOTICE_NEWS,
    NOTICE_WARNING,
    NOTICE_ERROR
} NoticeKind;

enum { MESSAGE_SIZE = 2048, HISTORY_DEPTH = 100 };

typedef struct {
    NoticeKind kind;
    char text[MESSAGE_SIZE];
    double until; /* seconds */
} Notice;

typedef struct {
    Place place;
    Edit edit;
} Snapshot;

typedef struct {
    Snapshot snapshots[HISTORY_DEPTH]; /* oldest first */
    int count;
    /* Edits of one kind in quick succession are undone as one. */
    Change last_change;
    double last_edit_at;
} History;

typedef struct {
    cuflame_animation *animation; /* NULL while a still is on view */
    cuflame_animation_kind kind;
    double time; /* frames */
    bool playing;
    double moved_at; /* seconds */
} Timeline;

typedef struct {
    SDL_Texture *thumbnail; /* or NULL */
    int passes;             /* each makes a better thumbnail */
    bool failed;
    cuflame_flame *flame; /* a mutation's */
} Cell;

enum { MUTATION_SIDE = 3, MUTATION_CELLS = 9, MUTATION_PARENT = 4 };

typedef struct {
    bool of_mutations; /* else of the library */
    Cell *cells;
    int count, selected;
    unsigned generation;          /* counts the changes that outdate a thumbnail on its way */
    SDL_Point thumbnail_size;     /* pixels */
    double scroll, scroll_target; /* points */
} Grid;

typedef enum { DRAG_NONE, DRAG_PAN, DRAG_ROTATE, DRAG_TILT, DRAG_SCRUB, DRAG_SCROLL } Drag;

typedef struct {
    RecoveryFile file;
    bool is_stale;        /* what is unsaved may have changed since it was written */
    bool has_failed;      /* to be written, the last time */
    double due_at;        /* seconds: no write comes earlier */
    double offered_until; /* seconds: the word on the files of earlier windows shows; or 0 */
} Recovery;

typedef enum {
    QUIT_NO,
    QUIT_WAITING, /* for the pictures that are being saved */
    QUIT_ASKING,  /* about the unsaved flames */
    QUIT_NOW,
    QUIT_DISCARDING /* now, and without a recovery file */
} Quitting;

typedef struct {
    const Settings *settings;
    SDL_Window *window;
    Canvas canvas;
    SDL_Point size; /* pixels */

    Library library;
    Place place; /* of the flame on view */
    cuflame_palettes *palettes;
    History history;
    Timeline timeline;
    Grid pack, mutations;
    uint64_t next_seed; /* of a mutation */
    void *saved;        /* a tree of tsearch(), with the XML of each flame that was saved */
    Recovery recovery;

    Painter painter;
    Worker *errands; /* reading files, framing, thumbnails */
    Worker *saver;

    struct stat seen_stamp; /* of the file on view, at the latest look */
    double looked_at;       /* seconds */
    bool reloading;
    char file_problem[MESSAGE_SIZE]; /* why the latest save is not on view */

    Grid *grid;    /* the one that is open, or NULL */
    Point pointer; /* pixels */
    Drag drag;
    bool ctrl_held; /* as of the event in hand, which SDL's own state may be ahead of */
    Notice notice;
    bool overlay, help;
    bool redraw, new_picture;
    Quitting quitting;
    int unsaved_count; /* while it asks */
} Viewer;

/* The flame on view at its own size, which the caller frees. NULL if it cannot be rendered. */
cuflame_flame *viewer_copy_flame(const Viewer *viewer);
/* Has that flame painted, after a change to it or to the window. */
void viewer_refresh(Viewer *viewer, Change change);

void viewer_go(Viewer *viewer, Place place);
/* library_add, with the flame on view as the source's origin. */
Place viewer_add(Viewer *viewer, Source source);
/* Adds a flame that no file holds to the library, and tells its place. */
bool viewer_keep(Viewer *viewer, const cuflame_flame *flame, const char *title, Place *place);
/* Likewise, and goes to it. */
bool viewer_adopt(Viewer *viewer, const cuflame_flame *flame, const char *title);

PRINTF_LIKE(3) void viewer_notice(Viewer *viewer, NoticeKind kind, const char *format, ...);
