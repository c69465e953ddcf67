/* A palette's changes, and the channels of its entries, which are too many to list. */
#include "base/array.h"
#include "base/error.h"
#include "edit/number.h"
#include "palette/changes.h"

#include <float.h>
#include <strings.h>

/* clang-format off */
#define CHANGE(member, ...) {#member, offsetof(PaletteChanges, member), __VA_ARGS__}
static const Field CHANGES[] = {
    CHANGE(rotate, FIELD_DOUBLE, .range = {-DBL_MAX, DBL_MAX}),
    CHANGE(reverse, FIELD_BOOL, .range = {0, 1}),
    CHANGE(hue, FIELD_DOUBLE, .range = {-DBL_MAX, DBL_MAX}),
    CHANGE(saturation, FIELD_DOUBLE, .range = {0, DBL_MAX}),
    CHANGE(brightness, FIELD_DOUBLE, .range = {0, DBL_MAX}),
    {0}};

#define CHANNEL(member) {#member, offsetof(Color, member), .type = FIELD_DOUBLE}
static const Field CHANNELS[] = {CHANNEL(red), CHANNEL(green), CHANNEL(blue)};
/* clang-format on */

static bool set_change(const Number *number, double value, cuflame_error *error)
{
    Palette *palette = &number->part.layer->palette;
    PaletteChanges changes = *palette_changes(palette);
    field_set(number->field, &changes, 0, value);
    return palette_change(palette, changes) || fail_out_of_memory(error);
}

static Number change_of(const Part *part, const Field *field)
{
    const PaletteChanges *changes = palette_changes(&part->layer->palette);
    Number number = number_new(part, CUFLAME_NUMBER_DERIVED, field_get(field, changes, 0),
                               field_get(field, &NO_PALETTE_CHANGES, 0), "%s", field->name);
    number_bound(&number, field->range);
    number.told.whole = field->type == FIELD_BOOL;
    number.set = set_change;
    number.field = field;
    return number;
}

static bool set_channel(const Number *number, double value, cuflame_error *error)
{
    (void)error;
    palette_forget_origin(&number->part.layer->palette);
    field_set(number->field, number->record, 0, value);
    return true;
}

static Number channel_of(const Part *part, int entry, const Field *channel)
{
    Color *color = &part->layer->palette.colors[entry];
    double level = field_get(channel, color, 0);
    Number number = number_new(part, CUFLAME_NUMBER_FIELD, level, 0, "%d.%s", entry, channel->name);
    number_bound(&number, (Range){fmin(level, 0), fmax(level, 1)});
    number.set = set_channel;
    number.field = channel;
    number.record = color;
    return number;
}

static Finding find_channel(const Query *query, int entry, const char *name, Number *number)
{
    int count = query->part->layer->palette.count;
    if (entry >= count)
        return query_refuse(query, "is past the palette's entries, whose places are 0 to %d",
                            count - 1);
    for (int i = 0; i < COUNT_OF(CHANNELS); i++)
        if (strcasecmp(name, CHANNELS[i].name) == 0 || (name[0] == '0' + i && !name[1]))
            return found(number, channel_of(query->part, entry, &CHANNELS[i]));
    return query_refuse(query, "must end in red, green or blue");
}

static Finding find_in_palette(const Query *query, Number *number)
{
    if (query->part->kind != PART_PALETTE)
        return NUMBER_UNKNOWN;
    for (const Field *field = CHANGES; field->name; field++)
        if (strcasecmp(query->name, field->name) == 0)
            return found(number, change_of(query->part, field));
    int entry = 0;
    const char *rest = after_place(query->name, &entry);
    return rest ? find_channel(query, entry, rest, number) : NUMBER_UNKNOWN;
}

static bool list_changes(const Part *part, Visitor visitor)
{
    for (const Field *field = CHANGES; part->kind == PART_PALETTE && field->name; field++)
        if (!offer(visitor, change_of(part, field)))
            return false;
    return true;
}

const Source PALETTE_NUMBERS = {find_in_palette, list_changes};
