/* The state of the window, and how the flame on view is chosen. For the window's thread alone. */
#pragma once

#include "camera.h"
#include "canvas.h"
#include "cuflame.h"
#include "library.h"
#include "painter.h"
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
    int quit_requests;
} Viewer;

/* The flame on view at its own size, which the caller frees. NULL if it cannot be rendered. */
cuflame_flame *viewer_copy_flame(const Viewer *viewer);
/* Has that flame painted, after a change to it or to the window. */
void viewer_refresh(Viewer *viewer, Change change);

void viewer_go(Viewer *viewer, Place place);
/* Adds a flame that was made here to the library, and goes to it. */
bool viewer_adopt(Viewer *viewer, const cuflame_flame *flame, const char *title);

PRINTF_LIKE(3) void viewer_notice(Viewer *viewer, NoticeKind kind, const char *format, ...);
