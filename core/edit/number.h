/* One number of a flame, and the sources that know of such numbers. */
#pragma once

#include "edit/part.h"
#include "flame/fields.h"

typedef struct Number Number;

/* Gets a value that is in range and new. It may fail, with a reason that leaves out the path. */
typedef bool (*Setter)(const Number *number, double value, cuflame_error *error);

struct Number {
    cuflame_number told; /* with a path that begins after the part's */
    Part part;
    Setter set;
    bool takes_fractions; /* though it is told as whole */
    bool is_absent;       /* so setting it to the value that it has is a change too */

    /* For the setter. */
    const Field *field;
    void *record;
    int item;
    const Variation *variation;
    Stage stage;
};

/* The question that goes to each source. One that knows the name and cannot serve it fills in
 * `error` with the whole message. */
typedef struct {
    const Part *part;
    const char *path, *name; /* the second is the end of the first, after the part */
    cuflame_error *error;
} Query;

typedef enum { NUMBER_UNKNOWN, NUMBER_FOUND, NUMBER_REFUSED } Finding;

/* Returns false to end the listing, and so does a source's `list` then. */
typedef struct {
    bool (*visit)(void *user, const Number *number);
    void *user;
} Visitor;

typedef struct {
    Finding (*find)(const Query *query, Number *number);
    bool (*list)(const Part *part, Visitor visitor);
} Source;

/* Each is in the file of its name. */
extern const Source FIELD_NUMBERS, MAP_NUMBERS, XAOS_NUMBERS, USE_NUMBERS, PALETTE_NUMBERS,
    CURVE_NUMBERS;

/* A number without bounds, which is set by storing it at `record` unless it is given a setter. */
__attribute__((format(printf, 5, 6))) Number number_new(const Part *part, cuflame_number_kind kind,
                                                        double value, double usual,
                                                        const char *name_format, ...);
void number_bound(Number *number, Range range);
/* Puts the part's path, which is the first `length` bytes of `lead`, before the number's own. */
void number_put_lead(cuflame_number *told, const char *lead, size_t length);

__attribute__((format(printf, 2, 3))) Finding query_refuse(const Query *query, const char *format,
                                                           ...);

static inline Finding found(Number *number, Number what)
{
    *number = what;
    return NUMBER_FOUND;
}

static inline bool offer(Visitor visitor, Number number)
{
    return visitor.visit(visitor.user, &number);
}
