/* An xform's factors on the weights of those that may follow it. */
#include "base/error.h"
#include "edit/number.h"

static bool set_factor(const Number *number, double value, cuflame_error *error)
{
    Xform *xform = number->part.xform;
    if (!xform_lengthen_xaos(xform, number->item + 1))
        return fail_out_of_memory(error);
    xform->xaos[number->item] = value;
    xform_trim_xaos(xform);
    return true;
}

static Number number_of(const Part *part, int to)
{
    Number number = number_new(part, CUFLAME_NUMBER_FIELD, xform_xaos(part->xform, to),
                               XAOS_FIELD.fallback[0], "%s.%d", XAOS_FIELD.name, to);
    number_bound(&number, XAOS_FIELD.range);
    number.set = set_factor;
    number.item = to;
    return number;
}

static bool list_factors(const Part *part, Visitor visitor)
{
    for (int to = 0; part->kind == PART_XFORM && to < part->xform->xaos_count; to++)
        if (to < part->layer->xform_count && !offer(visitor, number_of(part, to)))
            return false;
    return true;
}

static Finding find_factor(const Query *query, Number *number)
{
    const Part *part = query->part;
    const char *rest = after_word(query->name, XAOS_FIELD.name);
    rest = rest ? rest : after_word(query->name, "xaos");
    if (!rest || !part->xform)
        return NUMBER_UNKNOWN;
    if (part->kind != PART_XFORM)
        return query_refuse(query, "means nothing in a %s", part->moved ? "motion" : "final xform");
    int to = 0, count = part->layer->xform_count;
    rest = after_place(rest, &to);
    if (!rest || *rest || to >= count)
        return query_refuse(query, "must end in the place of the next xform, from 0 to %d",
                            count - 1);
    return found(number, number_of(part, to));
}

const Source XAOS_NUMBERS = {find_factor, list_factors};
