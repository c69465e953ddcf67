/* One picture that shows all of a batch's, small and labelled. */
#pragma once

#include "cuflame.h"
#include "options.h"
#include "string_list.h"

#define USUAL_SHEET "contact-sheet.png"

/* Ends the program if a sheet cannot have this path, which may be NULL. */
void contact_sheet_check(const char *path, const Command *command);

typedef struct ContactSheet ContactSheet;

/* The more pictures it is to hold, the smaller they are. */
ContactSheet *contact_sheet_new(size_t capacity);

/* What stands round the pictures. Start it from zero. */
typedef struct {
    char *heading;
    Strings columns; /* unless there are none, the sheet has a column for each */
    Strings rows;    /* which start again when they run out */
} SheetLegend;

/* It takes over the legend's texts. */
ContactSheet *contact_sheet_new_with(size_t capacity, SheetLegend legend);
void contact_sheet_free(ContactSheet *sheet);

/* The longest side of a picture on the sheet. */
int contact_sheet_cell_size(const ContactSheet *sheet);

/* The most memory that its pictures so far take. */
size_t contact_sheet_bytes(const ContactSheet *sheet);

/* Adds a picture of any size and format, or, if `image` is NULL, a cell that says "failed". */
void contact_sheet_add(ContactSheet *sheet, const cuflame_image *image, const char *title,
                       const char *subtitle);

/* Writes nothing if nothing was added. */
bool contact_sheet_save(const ContactSheet *sheet, const char *path, cuflame_error *error);
