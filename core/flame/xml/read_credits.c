/* Reads who made a flame, and what they say about it. */
#include "flame/xml/reading.h"

#include "base/array.h"
#include "flame/xml/field_text.h"

/* The first that is found counts. */
static void keep_attribute(Reading *reading, Credit credit, const Attribute *attribute)
{
    if (attribute && *attribute->value && !reading->flame->credits[credit] &&
        !flame_set_credit(reading->flame, credit, attribute->value))
        report_out_of_memory(reading->report);
}

void read_credits(Reading *reading, Element *element)
{
    static const struct {
        Credit credit;
        const char *name;
    } OTHER_NAMES[] = {
        {CREDIT_NICK, "author"}, {CREDIT_NICK, "meta_info_author"}, {CREDIT_NOTES, "comment"}};
    for (Credit credit = 0; credit < CREDIT_COUNT; credit++)
        keep_attribute(reading, credit, element_take(element, CREDIT_NAMES[credit]));
    /* These stay among the leftovers too, for the programs whose names they are. */
    for (int i = 0; i < COUNT_OF(OTHER_NAMES); i++)
        keep_attribute(reading, OTHER_NAMES[i].credit, element_find(element, OTHER_NAMES[i].name));
}

void read_edit(Reading *reading, Element *element)
{
    keep_attribute(reading, CREDIT_NICK, element_take(element, "nick"));
    keep_attribute(reading, CREDIT_URL, element_take(element, "url"));
}
