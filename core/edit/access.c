#include "edit/access.h"

#include "base/error.h"
#include "edit/quote.h"
#include "edit/sources.h"
#include "edit/suggest.h"

#include <float.h>

bool number_find(const Flame *flame, const char *path, Number *number, cuflame_error *error)
{
    Part part;
    Query query = {&part, path ? path : "", .error = error};
    if (!part_find(flame, query.path, &part, &query.name, error))
        return false;
    if (!*query.name || part_kind_named(&part, query.name) != PART_KINDS) {
        query_refuse(&query, "is not the path of a number, such as gamma or xform.0.weight");
        return false;
    }
    Finding finding = sources_find(&query, number);
    if (finding == NUMBER_UNKNOWN)
        fail_for_unknown(&query);
    if (finding != NUMBER_FOUND)
        return false;
    number_put_lead(&number->told, query.path, (size_t)(query.name - query.path));
    return true;
}

static bool check_value(const Number *number, const char *path, double value, cuflame_error *error)
{
    const cuflame_number *told = &number->told;
    const Range range = {fmax(told->low, -DBL_MAX), fmin(told->high, DBL_MAX)};
    if (!(value >= range.low && value <= range.high))
        return range_check("", quote(path).text, value, range, error);
    return !told->whole || number->takes_fractions || value == trunc(value) ||
           fail(error, CUFLAME_BAD_INPUT, "%s is %.15g, and must be a whole number",
                quote(path).text, value);
}

bool number_set(const Number *number, const char *path, double value, cuflame_error *error)
{
    if (!check_value(number, path, value, error))
        return false;
    cuflame_error reason;
    return (value == number->told.value && !number->is_absent) ||
           number->set(number, value, &reason) ||
           fail(error, reason.status, "%s cannot be %.10g: %s", quote(path).text, value,
                reason.message);
}

bool cuflame_flame_get(const cuflame_flame *flame, const char *path, double *value,
                       cuflame_error *error)
{
    Number number;
    if (!number_find(flame, path, &number, error))
        return false;
    *value = number.told.value;
    return true;
}

bool cuflame_flame_set(cuflame_flame *flame, const char *path, double value, cuflame_error *error)
{
    Number number;
    return number_find(flame, path, &number, error) && number_set(&number, path, value, error);
}

bool cuflame_flame_describe(const cuflame_flame *flame, const char *path, cuflame_number *described,
                            cuflame_error *error)
{
    Number number;
    if (!number_find(flame, path, &number, error))
        return false;
    *described = number.told;
    return true;
}
