/* Rectangles, for laying the window out. */
#include "box.h"

#include <math.h>

bool box_holds(Box box, double x, double y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

Box box_grown(Box box, double margin)
{
    return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

Box box_within(Box box, Box other)
{
    double x = fmax(box.x, other.x), y = fmax(box.y, other.y);
    return (Box){x, y, fmax(fmin(box.x + box.width, other.x + other.width) - x, 0),
                 fmax(fmin(box.y + box.height, other.y + other.height) - y, 0)};
}

Box box_cut_top(Box *box, double height)
{
    Box strip = {box->x, box->y, box->width, height};
    box->y += height;
    box->height -= height;
    return strip;
}

Box box_cut_bottom(Box *box, double height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

Box box_cut_left(Box *box, double width)
{
    Box strip = {box->x, box->y, width, box->height};
    box->x += width;
    box->width -= width;
    return strip;
}

Box box_cut_right(Box *box, double width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

Box box_column(Box box, int index, int count, double gap)
{
    double pitch = (box.width + gap) / count;
    return (Box){box.x + index * pitch, box.y, pitch - gap, box.height};
}
