/* A bar with a number's name and value: drag it, click it to type, or right-click it to reset it.
 */
#pragma once

#include "ui.h"

/* What the bar spans. A drag may go on past its ends, unless it `is_bounded`. */
typedef struct {
    double low, high;
    bool is_bounded;
    bool is_logarithmic;
} Span;

typedef enum {
    SLIDE_NONE,
    SLIDE_BEGUN,   /* a drag may follow */
    SLIDE_DRAGGED, /* to a new value */
    SLIDE_CHOSEN,  /* a new value, at one stroke */
    SLIDE_TYPED    /* `ui->typed.text` */
} Slide;

/* A number that has words steps through them at each click. */
Slide ui_slider(Ui *ui, Box box, const char *label, const cuflame_number *number, Span span,
                double *value);
