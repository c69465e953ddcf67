#include "edit/number.h"

#include "base/error.h"
#include "edit/quote.h"

#include <float.h>
#include <stdarg.h>

static bool store(const Number *number, double value, cuflame_error *error)
{
    (void)error;
    *(double *)number->record = value;
    return true;
}

Number number_new(const Part *part, cuflame_number_kind kind, double value, double usual,
                  const char *name_format, ...)
{
    Number number = {
        {.kind = kind, .value = value, .usual = usual, .low = -HUGE_VAL, .high = HUGE_VAL},
        *part,
        .set = store};
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(number.told.path, sizeof number.told.path, name_format, arguments);
    va_end(arguments);
    return number;
}

void number_bound(Number *number, Range range)
{
    number->told.low = range.low > -DBL_MAX ? range.low : -HUGE_VAL;
    number->told.high = range.high < DBL_MAX ? range.high : HUGE_VAL;
}

void number_put_lead(cuflame_number *told, const char *lead, size_t length)
{
    size_t own = strnlen(told->path, PATH_SIZE - 1 - length);
    memmove(told->path + length, told->path, own);
    memcpy(told->path, lead, length);
    told->path[length + own] = '\0';
}

Finding query_refuse(const Query *query, const char *format, ...)
{
    char reason[sizeof query->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    fail(query->error, CUFLAME_BAD_INPUT, "%s %s", quote(query->path).text, reason);
    return NUMBER_REFUSED;
}
