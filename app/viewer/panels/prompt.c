/* The dialog that asks for a file's name. */
#include "prompt.h"

#include "allocation.h"
#include "field.h"

#include <stdlib.h>
#include <string.h>

static const char FIELD_NAME[] = "prompt";
static const double WIDTH = 560, HEIGHT = 176, PADDING = 24;

void prompt_open(Panels *panels, PromptKind kind)
{
    if (!editor_flame(panels->editor))
        return;
    char *path = kind == PROMPT_SAVE_AS ? saver_suggest_path(panels->saver) : copy_text("");
    panels->prompt = (Prompt){.kind = kind};
    panels->shows_recipes = false;
    ui_focus(&panels->ui, widget_id(FIELD_NAME), path);
    free(path);
}

void prompt_save(Panels *panels)
{
    if (!saver_save_at_home(panels->saver))
        prompt_open(panels, PROMPT_SAVE_AS);
}

/* As a shell would take it. Release it with free(). */
static char *path_from(const char *typed)
{
    const char *home = getenv("HOME");
    return home && strncmp(typed, "~/", 2) == 0 ? format_text("%s%s", home, typed + 1)
                                                : copy_text(typed);
}

/* Returns whether the dialog is done. */
static bool accept(Panels *panels, const char *typed)
{
    Prompt *prompt = &panels->prompt;
    char *path = path_from(typed);
    Target target = TARGET_FREE;
    if (prompt->kind == PROMPT_SAVE_AS)
        target = saver_save_as(panels->saver, path, prompt->may_replace, &prompt->objection);
    else
        shelf_open_file(panels->shelf, path);
    prompt->may_replace = target == TARGET_TAKEN;
    free(path);
    return target == TARGET_FREE;
}

static void draw_note(Ui *ui, Box box, const Prompt *prompt)
{
    const char *note = prompt->kind == PROMPT_SAVE_AS
                           ? "Each further Ctrl S replaces this file"
                           : "A .ugr, .gradient, .map or .gpl file, a file of flames, or a picture";
    bool objects = prompt->objection.status != CUFLAME_OK;
    Pen pen = {UI_TEXT_SIZE, .max_width = box.width,
               .color = !objects              ? COLOR_DIM
                        : prompt->may_replace ? COLOR_ACCENT
                                              : COLOR_ERROR};
    canvas_paragraph(ui->canvas, box.x, box.y, pen, objects ? prompt->objection.message : note);
}

void prompt_dialog(Panels *panels)
{
    Ui *ui = &panels->ui;
    Canvas *canvas = ui->canvas;
    Prompt *prompt = &panels->prompt;
    double width = SDL_min(WIDTH, canvas->width);
    Box box = {(canvas->width - width) / 2, (canvas->height - HEIGHT) / 2, width, HEIGHT};
    canvas_dialog(canvas, box);
    box = box_grown(box, -PADDING);
    bool saves = prompt->kind == PROMPT_SAVE_AS;
    canvas_text(canvas, box.x, box_cut_top(&box, 32).y + 8, (Pen){16, true, COLOR_TEXT, 0, 0},
                saves ? "Save the flame as" : "Take palettes from");

    /* The field keeps the focus, wherever the user clicks. */
    WidgetId id = ui->focus;
    Typing typing = ui_typing(ui, ui_next_row(&box), "A file's name");
    ui_keep_focus(ui, id);
    if (typing == TYPING_CHANGED)
        *prompt = (Prompt){.kind = prompt->kind};

    Box buttons = box_cut_bottom(&box, UI_ROW + 2);
    draw_note(ui, box, prompt);
    Button go = {prompt->may_replace ? "Replace it" : saves ? "Save" : "Open", .is_on = true};
    bool goes = ui_button(ui, box_cut_right(&buttons, 100), go) || typing == TYPING_ENTERED;
    box_cut_right(&buttons, UI_INSET);
    bool cancels = ui_button(ui, box_cut_right(&buttons, 100), (Button){.label = "Cancel"}) ||
                   typing == TYPING_CANCELLED;
    if (cancels || (goes && *ui->typed.text && accept(panels, ui->typed.text))) {
        prompt->kind = PROMPT_NONE;
        ui_focus(ui, 0, "");
    }
    if (ui->event.kind != UI_DRAW)
        ui->event.kind = UI_NOTHING;
}
