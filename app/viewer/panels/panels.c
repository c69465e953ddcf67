/* Lays the editor's panels out round the picture. */
#include "panels.h"

#include "palette_strip.h"
#include "palette_tab.h"
#include "prompt.h"
#include "settings_tabs.h"
#include "status_bar.h"
#include "toolbar.h"
#include "xforms_tab.h"

static const Panelling PANELLING = {
    .top = 42, .right = 348, .bottom = 66, .least_width = 1160, .least_height = 560};
static const double PADDING = 10, STRIP_MARGIN = 16, STRIP_HEIGHT = 28;

void panels_show(Panels *panels, bool shows)
{
    Editor *editor = panels->editor;
    Window *window = editor->view->window;
    editor->is_open = shows;
    editor_follow(editor);
    window->panelling = shows ? PANELLING : (Panelling){0};
    if (window_measure(window))
        flame_view_refresh(editor->view, CHANGE_VIEW);
}

void panels_release(Panels *panels)
{
    strings_free(&panels->variations.found);
    strings_free(&panels->numbers.found);
}

static void sidebar(Panels *panels, Box box)
{
    static const char *const LABELS[TAB_COUNT] = {"Xforms", "Palette", "Camera", "Tone", "All"};
    static void (*const TABS[TAB_COUNT])(Panels *, Box) = {xforms_tab, palette_tab, camera_tab,
                                                           tone_tab, numbers_tab};
    Editor *editor = panels->editor;
    editor->tab = (EditorTab)ui_tabs(&panels->ui, box_cut_top(&box, PANELLING.top), LABELS,
                                     TAB_COUNT, (int)editor->tab);
    if (editor_flame(editor) && editor->view->live.flame)
        TABS[editor->tab](panels, box_grown(box, -PADDING));
}

static Box panel(Ui *ui, Box box)
{
    canvas_box(ui->canvas, box, 0, COLOR_SIDEBAR);
    return box;
}

/* Returns the room for the status bar. */
static Box frame_of_panels(Panels *panels)
{
    Ui *ui = &panels->ui;
    Box rest = ui->clip, side = panel(ui, box_cut_right(&rest, PANELLING.right));
    Box top = panel(ui, box_cut_top(&rest, PANELLING.top));
    Box bottom = panel(ui, box_cut_bottom(&rest, PANELLING.bottom));
    canvas_box(ui->canvas, (Box){side.x, 0, 1, side.height}, 0, COLOR_WELL);
    toolbar(panels, box_grown(top, -8));
    editor_follow(panels->editor);
    sidebar(panels, side);

    box_cut_left(&bottom, STRIP_MARGIN);
    box_cut_right(&bottom, STRIP_MARGIN);
    box_cut_top(&bottom, PADDING);
    Box strip = box_cut_top(&bottom, STRIP_HEIGHT);
    if (editor_flame(panels->editor))
        palette_strip(panels, strip);
    return bottom;
}

static bool has_popup(const Panels *panels)
{
    return panels->prompt.kind != PROMPT_NONE || panels->shows_recipes;
}

static void lay_out(Ui *ui, void *user)
{
    Panels *panels = user;
    bool is_covered = has_popup(panels);
    ui->is_covered = is_covered;
    Box status = panels->editor->is_open ? frame_of_panels(panels) : (Box){0};
    ui->is_covered = false;
    if (is_covered && panels->shows_recipes)
        recipes_menu(panels);
    if (panels->editor->is_open)
        status_bar(panels, status);
    if (is_covered && panels->prompt.kind != PROMPT_NONE)
        prompt_dialog(panels);
}

static bool are_shown(const Panels *panels)
{
    return (panels->editor->is_open && !panels->browser->open) || has_popup(panels);
}

bool panels_handle(Panels *panels, UiEvent event)
{
    Window *window = panels->editor->view->window;
    Ui *ui = &panels->ui;
    if (!are_shown(panels) && !ui->held)
        return false;
    ui->pointer = window_in_points(window, window->pointer);
    ui->shift_held = window->shift_held;
    window->needs_drawing = true;
    bool is_over_panel = !window_points_at_stage(window);
    return ui_handle(ui, event, lay_out, panels) ||
           (is_over_panel && (event.kind == UI_PRESS || event.kind == UI_WHEEL));
}

void panels_draw(Panels *panels)
{
    if (are_shown(panels))
        ui_draw(&panels->ui, lay_out, panels);
    else
        ui_focus(&panels->ui, 0, "");
}
