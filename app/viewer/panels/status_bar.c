/* The line under the picture: a warning or a hint, and how far the render is. */
#include "status_bar.h"

#include "overlay.h"

static const char *const GRIP_HINTS[] = {
    [GRIP_MOVE] = "Drag to move it; Shift snaps",
    [GRIP_X] = "Drag the end of its x axis; Shift snaps",
    [GRIP_Y] = "Drag the end of its y axis; Shift snaps",
    [GRIP_TURN] = "Drag to turn it; Shift snaps to 15\u00b0",
    [GRIP_SCALE] = "Drag to scale it; Shift snaps",
};

static const char *hint_of(const Panels *panels)
{
    Grip grip = handles_pointed(panels->handles).grip;
    if (*panels->ui.hint)
        return panels->ui.hint;
    if (grip != GRIP_NONE)
        return GRIP_HINTS[grip];
    if (handles_show(panels->handles) && panels->handles->has_own_camera)
        return "The triangles lie outside this view, and are drawn to a scale of their own";
    return "Drag to pan, and turn the wheel to zoom. H shows the keys";
}

static const char *warning_of(const Panels *panels)
{
    if (panels->diagnosis->diverges)
        return "The flame diverges: shrink an xform";
    return panels->editor->shows_alone ? "One xform alone" : NULL;
}

void status_bar(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    const LiveRender *live = &panels->editor->view->live;
    if (ui->event.kind != UI_DRAW)
        return;
    if (live->flame) {
        ui_label(ui, box_cut_right(&box, 84), 1, COLOR_DIM, speed_text(&live->status).text);
        ui_label(ui, box_cut_right(&box, 170), 1, COLOR_DIM,
                 path_format("quality %s", quality_text(live).text).text);
    }
    const char *warning = warning_of(panels);
    if (warning)
        ui_label(ui, box_cut_left(&box, ui_button_width(ui, warning)), 0,
                 panels->diagnosis->diverges ? COLOR_ERROR : COLOR_ACCENT, warning);
    ui_label(ui, box, 0, COLOR_DIM, hint_of(panels));
}
