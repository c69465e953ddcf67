/* Carries a user's edits over to a flame whose file has changed. */
#include "flame/fields.h"
#include "flame/flame.h"

static bool same_view(const Field *fields, const void *a, const void *b)
{
    for (const Field *field = fields; field->name; field++)
        if (field->is_in_view && !field_equal(field, a, b))
            return false;
    return true;
}

/* A centre from one side with a scale from the other would show what neither meant to. */
static void merge_fields(const Field *fields, void *fresh, const void *old, const void *edited)
{
    bool takes_view = same_view(fields, fresh, old);
    for (const Field *field = fields; field->name; field++)
        if (field->is_in_view ? takes_view : field_equal(field, fresh, old))
            field_copy(field, fresh, edited);
}

typedef struct {
    Xform *items;
    int count;
} Row;

static bool same_numbers(Row a, Row b)
{
    for (int i = 0; i < a.count; i++)
        for (const Field *field = XFORM_FIELDS; field->name; field++)
            if (!field_equal(field, &a.items[i], &b.items[i]))
                return false;
    return true;
}

static bool merge_xforms(Row fresh, Row old, Row edited)
{
    if (edited.count != old.count)
        return false;
    if (fresh.count != old.count)
        return same_numbers(old, edited);
    for (int i = 0; i < fresh.count; i++)
        merge_fields(XFORM_FIELDS, &fresh.items[i], &old.items[i], &edited.items[i]);
    return true;
}

static Row xforms_of(const Flame *flame)
{
    return (Row){flame->xforms, flame->xform_count};
}

static Row finals_of(const Flame *flame)
{
    return (Row){flame->final, flame->final_count};
}

bool cuflame_flame_merge_edits(Flame *fresh, const Flame *old, const Flame *edited)
{
    merge_fields(FLAME_FIELDS, fresh, old, edited);
    bool has_xforms = merge_xforms(xforms_of(fresh), xforms_of(old), xforms_of(edited));
    return merge_xforms(finals_of(fresh), finals_of(old), finals_of(edited)) && has_xforms;
}
