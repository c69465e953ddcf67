/* Edits of the selected flame, and undo. Each edit replaces the flame whole, so that it can be
 * taken back whatever it changed. Edits of one kind are undone together until
 * `document_end_gesture`. */
#pragma once

#include "document.h"

/* A copy of the selected flame, to change and hand to `document_edit`. NULL if it cannot be
 * rendered; then none of the edits may be made. */
cuflame_flame *document_copy_selected(const Document *document);

/* Takes over the flame, which stays readable until the next change to the document. */
void document_edit(Document *document, cuflame_flame *edited, Change change);
/* One of the document's palettes, counted from 1, or with 0 the flame's own. */
void document_choose_palette(Document *document, int palette);
/* Back to the flame as it was read. It is a gesture of its own. */
void document_revert(Document *document);

/* Gives an edited flame the density factor that the window has found for its view. That belongs to
 * the edit before: it is no step to undo, and the listener does not hear of it. */
void document_amend_exposure(Document *document, double density_factor);

void document_end_gesture(Document *document);

/* Takes back the latest gesture, and selects its flame. False if there is none. */
bool document_undo(Document *document);
/* Takes back the latest undo, unless there has been an edit since. */
bool document_redo(Document *document);

/* Colours a flame with one of the document's palettes, counted from 1. With 0 it stays as it is. */
void document_apply_palette(const Document *document, cuflame_flame *flame, int palette);
