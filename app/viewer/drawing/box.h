/* Rectangles, for laying the window out. */
#pragma once

#include <stdbool.h>

typedef struct {
    double x, y, width, height;
} Box;

bool box_holds(Box box, double x, double y);
Box box_grown(Box box, double margin);
/* What two have in common, which may be empty. */
Box box_within(Box box, Box other);

/* Each takes a strip off one side of a box, and returns it. */
Box box_cut_top(Box *box, double height);
Box box_cut_bottom(Box *box, double height);
Box box_cut_left(Box *box, double width);
Box box_cut_right(Box *box, double width);
/* One of `count` equal columns, with gaps between them. */
Box box_column(Box box, int index, int count, double gap);
