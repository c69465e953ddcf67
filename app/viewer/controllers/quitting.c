/* Ends the window without losing work. */
#include "quitting.h"

#include "message.h"
#include "unsaved.h"

#include <stdlib.h>

static void ask_or_end(Quitting *quitting)
{
    Unsaved unsaved = document_gather_unsaved(quitting->document);
    free(unsaved.xml);
    quitting->unsaved_count = unsaved.count;
    quitting->state = unsaved.count > 0 ? QUIT_ASKING : QUIT_NOW;
}

void quitting_request(Quitting *quitting)
{
    if (quitting->state == QUIT_NO && saver_is_busy(quitting->saver)) {
        quitting->state = QUIT_WAITING;
        quitting->lost_before = quitting->saver->lost_pictures;
    } else if (quitting->state == QUIT_ASKING) {
        quitting->state = QUIT_NOW;
    } else if (quitting->state < QUIT_ASKING) {
        ask_or_end(quitting);
    }
}

/* Here and in `save`, the window stays after a failure, to show why. */
void quitting_update(Quitting *quitting)
{
    if (quitting->state != QUIT_WAITING)
        return;
    if (quitting->saver->lost_pictures != quitting->lost_before)
        quitting->state = QUIT_NO;
    else if (!saver_is_busy(quitting->saver))
        ask_or_end(quitting);
}

static void save(Quitting *quitting)
{
    quitting->state = saver_save_unsaved(quitting->saver) ? QUIT_DISCARDING : QUIT_NO;
}

static void discard(Quitting *quitting)
{
    quitting->state = QUIT_DISCARDING;
}

static void stay(Quitting *quitting)
{
    quitting->state = QUIT_NO;
}

const Answer quitting_answers[ANSWERS] = {
    {"Enter", "Save and quit", SDLK_RETURN, save},
    {"Q", "Quit, and keep for next time", SDLK_q, quitting_request},
    {"D", "Discard and quit", SDLK_d, discard},
    {"Esc", "Go back", SDLK_ESCAPE, stay}};

void quitting_keep_unsaved(Quitting *quitting)
{
    RecoveryFile *file = &quitting->recovery->file;
    if (quitting->state == QUIT_DISCARDING)
        recovery_file_remove(file);
    else if (!recovery_write(quitting->recovery))
        saver_save_unsaved(quitting->saver);
    else if (file->path)
        message("the unsaved flames are kept in %s", file->path);
    recovery_file_release(file);
}
