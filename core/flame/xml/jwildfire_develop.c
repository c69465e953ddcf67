/* JWildfire's settings for developing that are more than a row of the field table. */
#include "flame/xml/reading.h"
#include "flame/xml/writing.h"

void read_jwildfire_develop(Reading *reading, Element *element)
{
    (void)reading;
    (void)element;
}

void write_jwildfire_develop(FILE *out, const Flame *flame)
{
    (void)out;
    (void)flame;
}
