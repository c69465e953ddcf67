/* Labels, buttons, tabs and lists that scroll. */
#pragma once

#include "ui.h"

static const SDL_Color COLOR_SIDEBAR = {27, 28, 34, 255};
static const SDL_Color COLOR_WELL = {18, 19, 23, 255};
static const SDL_Color COLOR_CONTROL = {45, 47, 56, 255};
static const SDL_Color COLOR_POINTED = {58, 61, 73, 255};
static const SDL_Color COLOR_FILLED = {112, 84, 48, 255};

static const double UI_TEXT_SIZE = 12, UI_ROW = 24, UI_GAP = 4, UI_RADIUS = 4, UI_INSET = 8;

/* The next row of a column, and the gap after it. */
Box ui_next_row(Box *column);
/* A box without its margins at the left and right. */
Box ui_text_room(Box box);

/* One line, which is cut short to fit. `anchor` is a Pen's. */
void ui_label(Ui *ui, Box box, double anchor, SDL_Color color, const char *text);
void ui_heading(Ui *ui, Box *column, const char *text);

typedef struct {
    const char *label, *hint;
    bool is_on, is_disabled;
} Button;

bool ui_button(Ui *ui, Box box, Button button);
double ui_button_width(Ui *ui, const char *label);

/* Returns the one that is chosen now. */
int ui_tabs(Ui *ui, Box box, const char *const *labels, int count, int chosen);

/* A row of a list, to be drawn over. Returns whether it was clicked. */
bool ui_list_row(Ui *ui, Box box, bool is_chosen);

/* Start it from zero. */
typedef struct {
    double offset, content_height;
    Box box, outer_clip;
} Scroller;

/* Gives a column to cut rows from the top of, and takes back what is left of it. */
Box ui_scroll_begin(Ui *ui, Scroller *scroller, Box box);
void ui_scroll_end(Ui *ui, Scroller *scroller, Box rest);
/* Brings a row into sight, of rows that are all so high. */
void scroller_show_row(Scroller *scroller, int row, double height);
