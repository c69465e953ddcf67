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

void cuflame_flame_merge_edits(Flame *fresh, const Flame *old, const Flame *edited)
{
    merge_fields(FLAME_FIELDS, fresh, old, edited);
    if (fresh->xform_count == old->xform_count && edited->xform_count == old->xform_count)
        for (int i = 0; i < fresh->xform_count; i++)
            merge_fields(XFORM_FIELDS, &fresh->xforms[i], &old->xforms[i], &edited->xforms[i]);
    if (fresh->final_count == old->final_count && edited->final_count == old->final_count)
        for (int i = 0; i < fresh->final_count; i++)
            merge_fields(XFORM_FIELDS, &fresh->final[i], &old->final[i], &edited->final[i]);
}
