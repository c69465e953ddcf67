/* The row of buttons over the picture, and its menu of recipes. */
#include "toolbar.h"

#include "adjusting.h"
#include "field.h"
#include "making.h"
#include "prompt.h"

#include <string.h>

static const double GROUP_GAP = 14, MENU_WIDTH = 200;

static bool tool(Ui *ui, Box *row, Button button)
{
    Box box = box_cut_left(row, ui_button_width(ui, button.label));
    box_cut_left(row, UI_GAP);
    return ui_button(ui, box, button);
}

static void making_tools(Panels *panels, Box *row)
{
    Ui *ui = &panels->ui;
    if (tool(ui, row, (Button){"New", .hint = "A blank flame (Ctrl N)"}))
        make_blank(panels->browser);
    panels->recipes_button = *row;
    if (tool(ui, row, (Button){"Random", "A random flame (N)", .is_on = panels->shows_recipes}))
        panels->shows_recipes = true;
    if (tool(ui, row, (Button){"Mutate", .hint = "A grid of mutations (M)"}))
        browser_breed(panels->browser);
    if (tool(ui, row, (Button){"Cross", .hint = "This flame with the one seen before it (C)"}))
        make_cross(panels->browser);
    if (tool(ui, row, (Button){"Browse", .hint = "All open flames (Tab)"}))
        browser_toggle_flames(panels->browser);
}

static void history_tools(Ui *ui, FlameView *view, Box *row)
{
    const History *history = &view->document->history;
    if (tool(ui, row, (Button){"Undo", "(Ctrl Z)", .is_disabled = history->done == 0}))
        adjust_undo(view);
    if (tool(ui, row, (Button){"Redo", "(Ctrl Y)", .is_disabled = history->done == history->count}))
        adjust_redo(view);
}

static void saving_tools(Panels *panels, Box *row)
{
    Ui *ui = &panels->ui;
    if (tool(ui, row, (Button){"Save", .hint = "The flame (Ctrl S)"}))
        prompt_save(panels);
    if (tool(ui, row, (Button){"Save as\u2026", .hint = "The flame, in a file that you name"}))
        prompt_open(panels, PROMPT_SAVE_AS);
    if (tool(ui, row, (Button){"Render", .hint = "Save the picture at the flame's own size (S)"}))
        saver_save_picture(panels->saver);
}

static void name_field(Ui *ui, Editor *editor, Box box)
{
    const Document *document = editor->view->document;
    const char *name = document_own_name(document, document->selected);
    ui_hint(ui, box, "The flame's name");
    Typing typing = ui_field(ui, "name", box, name, "Name");
    if ((typing == TYPING_ENTERED || typing == TYPING_LEFT) && strcmp(name, ui->typed.text) != 0)
        editor_rename(editor, ui->typed.text);
}

void toolbar(Panels *panels, Box box)
{
    making_tools(panels, &box);
    box_cut_left(&box, GROUP_GAP);
    history_tools(&panels->ui, panels->editor->view, &box);
    box_cut_left(&box, GROUP_GAP);
    saving_tools(panels, &box);
    box_cut_left(&box, GROUP_GAP);
    if (box.width > 60) /* as it is, unless the font is very wide */
        name_field(&panels->ui, panels->editor, box);
}

void recipes_menu(Panels *panels)
{
    Ui *ui = &panels->ui;
    int count = 0;
    while (cuflame_recipe_name(count))
        count++;
    Box button = panels->recipes_button;
    Box menu = {button.x, button.y + button.height + UI_GAP, MENU_WIDTH, (count + 1) * UI_ROW + 8};
    canvas_card(ui->canvas, menu, 6, COLOR_SIDEBAR);
    menu = box_grown(menu, -4);
    for (int i = -1; i < count; i++) {
        Box row = box_cut_top(&menu, UI_ROW);
        const char *recipe = i < 0 ? NULL : cuflame_recipe_name(i);
        if (ui_list_row(ui, row, false)) {
            make_random(panels->browser, recipe);
            panels->shows_recipes = false;
        }
        ui_hint(ui, row, "%s", recipe ? cuflame_recipe_summary(i) : "Of any family (N)");
        box_cut_left(&row, UI_INSET);
        ui_label(ui, row, 0, recipe ? COLOR_TEXT : COLOR_ACCENT, recipe ? recipe : "Any");
    }
    if (ui_takes(ui, UI_PRESS) || ui_takes(ui, UI_KEY))
        panels->shows_recipes = false;
}
