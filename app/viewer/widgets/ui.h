/* Widgets in immediate mode: one function lays a panel out, draws it and acts on it. It runs once
 * for each event with the canvas muted, and once more for each frame, so no click or key is lost
 * however slowly frames come. Lengths are in points. */
#pragma once

#include "canvas.h"
#include "cuflame.h"
#include "macros.h"
#include "text_edit.h"

/* A press that moves less than this is a click. */
static const double CLICK_SLACK = 3;

typedef enum {
    UI_DRAW,
    UI_NOTHING, /* a widget has taken the event */
    UI_PRESS,
    UI_MOVE,
    UI_RELEASE,
    UI_WHEEL,
    UI_KEY,
    UI_TEXT,
    UI_LEAVE, /* the field that has the focus is to finish */
} UiEventKind;

typedef struct {
    UiEventKind kind;
    int button;
    double notches;
    SDL_Keysym key;
    const char *text;
} UiEvent;

/* From a name that no other widget on show has. 0 is none. */
typedef uint64_t WidgetId;

/* Start it from zero, with its canvas. */
typedef struct {
    Canvas *canvas;
    UiEvent event;
    cuflame_point pointer, last_pointer;
    bool shift_held;
    Box clip;
    bool is_covered; /* by a menu or a dialog, so that the pointer is over no widget */
    char hint[320];  /* about the widget under the pointer */

    WidgetId held; /* from a press to its release */
    cuflame_point pressed_at;
    double held_value; /* the widget's own */
    bool has_moved;    /* far enough to be a drag and no click */

    WidgetId focus; /* the field that gets the keys */
    Box focus_box;
    TextEdit typed;
    bool has_seen_focus; /* in this pass */
    bool offers_focus;   /* Tab has left a field, for the next to take */
} Ui;

/* Lays out all widgets. */
typedef void Layout(Ui *ui, void *user);

/* Returns whether a widget has taken the event. */
bool ui_handle(Ui *ui, UiEvent event, Layout *layout, void *user);
void ui_draw(Ui *ui, Layout *layout, void *user);

/* The rest is for widgets. Each of these that answers yes to an event takes it. */
WidgetId widget_id(const char *name);
bool ui_takes(Ui *ui, UiEventKind kind);
bool ui_takes_key(Ui *ui, SDL_Keycode key);
bool ui_pressed(Ui *ui, Box box, int button);

bool ui_points_at(const Ui *ui, Box box);
PRINTF_LIKE(3) void ui_hint(Ui *ui, Box box, const char *format, ...);
/* Whether any of the box lies within the clip. */
bool ui_shows(const Ui *ui, Box box);
/* Returns the clip before. */
Box ui_clip(Ui *ui, Box box);

typedef enum { HOLD_NONE, HOLD_BEGUN, HOLD_DRAGGED, HOLD_CLICKED, HOLD_DROPPED } Hold;

/* Follows the left button from a press within the box. */
Hold ui_hold(Ui *ui, WidgetId id, Box box);

/* Gives a field the keys, with this text selected. 0 takes them from it. */
void ui_focus(Ui *ui, WidgetId id, const char *text);
/* Gives them back to the field that has just lost them, as it was. No click takes them away. */
void ui_keep_focus(Ui *ui, WidgetId id);
