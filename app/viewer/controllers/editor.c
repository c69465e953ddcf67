/* The editor's choice of an xform, and its edits. */
#include "editor.h"

#include "allocation.h"
#include "edits.h"
#include "ranges.h"

#include <stdlib.h>

const cuflame_flame *editor_flame(const Editor *editor)
{
    const Document *document = editor->view->document;
    return document_flame(document, document->selected);
}

uint64_t editor_serial(const Editor *editor)
{
    const Document *document = editor->view->document;
    return document_version(document, document->selected)->serial;
}

/* ---- The choice ---- */

void editor_follow(Editor *editor)
{
    FlameId selected = editor->view->document->selected;
    if (!is_same_flame(editor->flame, selected)) {
        editor->flame = selected;
        editor->chosen = (MapId){0};
        editor->shows_alone = false;
    }
    XformId *xform = &editor->chosen.xform;
    if (editor_flame(editor))
        *xform = xform_within(editor_flame(editor), *xform);
    editor->shows_alone &= editor->is_open && !xform->is_final;
    flame_view_show_alone(editor->view, editor->shows_alone ? xform : NULL);
}

void editor_choose(Editor *editor, XformId xform)
{
    editor->chosen.is_post &= is_same_xform(xform, editor->chosen.xform);
    editor->chosen.xform = xform;
    editor_follow(editor);
}

void editor_choose_neighbour(Editor *editor, int sign)
{
    const cuflame_flame *flame = editor_flame(editor);
    XformId xform = editor->chosen.xform;
    if (!flame)
        return;
    int place = wrapped(xform_place(flame, xform) + sign, xforms_listed(flame, xform.layer));
    editor_choose(editor, xform_listed_at(flame, xform.layer, place));
}

void editor_toggle_alone(Editor *editor)
{
    editor->shows_alone = !editor->shows_alone;
    editor_follow(editor);
}

void editor_toggle_post(Editor *editor)
{
    editor->chosen.is_post = !editor->chosen.is_post;
}

/* ---- Numbers ---- */

/* A frame between keys becomes a flame of its own here, in which the choice goes on. */
bool editor_begin(Editor *editor)
{
    bool has_flame = flame_view_prepare_edit(editor->view);
    document_end_gesture(editor->view->document);
    editor->flame = editor->view->document->selected;
    return has_flame;
}

static bool report(Editor *editor, bool succeeded, const cuflame_error *error)
{
    if (!succeeded)
        toast_show(editor->view->toast, TOAST_WARNING, "%s", error->message);
    return succeeded;
}

/* The flame may have given way to a broken one in the middle of a drag. */
void editor_set_all(Editor *editor, const PathValue *numbers, int count)
{
    cuflame_error error;
    if (editor_flame(editor))
        report(editor, document_set(editor->view->document, numbers, count, &error), &error);
}

void editor_set(Editor *editor, Path path, double value)
{
    editor_set_all(editor, &(PathValue){path, value}, 1);
}

void editor_set_triangle(Editor *editor, Triangle triangle)
{
    cuflame_error error;
    Document *document = editor->view->document;
    if (editor_flame(editor))
        report(editor, document_set_triangle(document, editor->chosen, triangle, &error), &error);
}

void editor_type(Editor *editor, Path path, const char *typed)
{
    cuflame_error error;
    if (editor_begin(editor))
        report(editor, document_type(editor->view->document, path, typed, &error), &error);
}

void editor_set_palette(Editor *editor, const cuflame_palettes *palettes, int index)
{
    cuflame_error error;
    int layer = editor->chosen.xform.layer;
    if (editor_begin(editor))
        report(editor, document_set_palette(editor->view->document, layer, palettes, index, &error),
               &error);
}

void editor_spread_colors(Editor *editor)
{
    if (!editor_begin(editor))
        return;
    XformId xform = {editor->chosen.xform.layer, false, 0};
    int count = cuflame_flame_count(editor_flame(editor), xform_row(xform).text);
    PathValue *colors = allocated(calloc((size_t)count, sizeof *colors));
    for (; xform.index < count; xform.index++)
        colors[xform.index] =
            (PathValue){xform_path(xform, "color"), (double)xform.index / SDL_max(count - 1, 1)};
    editor_set_all(editor, colors, count);
    free(colors);
}

/* ---- Parts ---- */

static bool reshape(Editor *editor, Reshaping *how, const char *text)
{
    cuflame_error error;
    bool done = editor_begin(editor) &&
                report(editor, document_reshape(editor->view->document, how, text, &error), &error);
    editor_follow(editor);
    return done;
}

void editor_rename(Editor *editor, const char *name)
{
    const Document *document = editor->view->document;
    if (reshape(editor, cuflame_flame_rename, name))
        window_show_name(editor->view->window, document_name(document, document->selected));
}

/* A place past the end stands for the last. */
static void append(Editor *editor, Reshaping *how, Path path, XformId past_the_end)
{
    if (reshape(editor, how, path.text))
        editor_choose(editor, past_the_end);
    editor->tab = TAB_XFORMS;
}

static XformId past_row(const Editor *editor, bool of_finals)
{
    return (XformId){editor->chosen.xform.layer, of_finals, SDL_MAX_SINT32};
}

void editor_add_xform(Editor *editor)
{
    append(editor, cuflame_flame_add, xform_row(past_row(editor, false)), past_row(editor, false));
}

void editor_add_final(Editor *editor)
{
    append(editor, cuflame_flame_add, xform_row(past_row(editor, true)), past_row(editor, true));
}

void editor_copy_xform(Editor *editor)
{
    XformId xform = editor->chosen.xform;
    append(editor, cuflame_flame_duplicate, xform_part(xform), past_row(editor, xform.is_final));
}

void editor_remove_xform(Editor *editor)
{
    reshape(editor, cuflame_flame_remove, xform_part(editor->chosen.xform).text);
}

static const XformId PAST_LAYERS = {.layer = SDL_MAX_SINT32};

static Path chosen_layer(const Editor *editor)
{
    return path_format("layer.%d", editor->chosen.xform.layer);
}

void editor_add_layer(Editor *editor)
{
    append(editor, cuflame_flame_add, path_format("layer"), PAST_LAYERS);
}

void editor_copy_layer(Editor *editor)
{
    append(editor, cuflame_flame_duplicate, chosen_layer(editor), PAST_LAYERS);
}

void editor_remove_layer(Editor *editor)
{
    reshape(editor, cuflame_flame_remove, chosen_layer(editor).text);
}

void editor_add_variation(Editor *editor, const char *name, bool replaces)
{
    cuflame_error error;
    Document *document = editor->view->document;
    if (editor_begin(editor))
        report(editor,
               document_add_variation(document, editor->chosen.xform, name, replaces, &error),
               &error);
}

void editor_remove_variation(Editor *editor, const char *path)
{
    reshape(editor, cuflame_flame_remove, path);
}
