#include "flame/xml/mend.h"

#include "base/text.h"

#include <ctype.h>
#include <libxml/chvalid.h>
#include <stdlib.h>
#include <string.h>

/* Far longer than any real one, and shorter than libxml2's limit. */
enum { LONGEST_NAME = 200 };

static bool is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '-' || c == '.';
}

char mend_name_character(char c)
{
    return (char)(is_name_character(c) ? c : c == '#' ? '.' : '_');
}

void mend_name(char *name)
{
    for (; *name; name++)
        *name = mend_name_character(*name);
}

Span mend_tag_name(const char *at)
{
    size_t length = 0;
    if (isalpha((unsigned char)*at))
        while (is_name_character(at[length]) || at[length] == ':')
            length++;
    return (Span){at, length};
}

void mend_write_tag_name(FILE *out, Span name)
{
    for (size_t i = 0; i < name.length && i < LONGEST_NAME; i++)
        fputc_unlocked(name.start[i] == ':' ? '_' : tolower((unsigned char)name.start[i]), out);
}

static bool starts_reference(const char *at)
{
    static const char *const KNOWN[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;", NULL};
    for (const char *const *known = KNOWN; *known; known++)
        if (strncmp(at, *known, strlen(*known)) == 0)
            return true;
    if (at[1] != '#')
        return false;
    bool is_hex = at[2] == 'x';
    const char *digits = at + 2 + is_hex;
    size_t length = strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    long code = strtol(digits, NULL, is_hex ? 16 : 10);
    return length > 0 && length < 9 && digits[length] == ';' && xmlIsCharQ(code);
}

void mend_write_text(FILE *out, Span text)
{
    for (const char *at = text.start; at < text.start + text.length; at++) {
        if (*at == '<' || *at == '>' || *at == '"' || (*at == '&' && !starts_reference(at)))
            fprintf(out, "&#%d;", *at);
        else
            fputc_unlocked(*at, out);
    }
}

static void write_attribute_name(FILE *out, Span name)
{
    while (name.length > 0 && strchr(BLANKS, name.start[name.length - 1]))
        name.length--;
    fputc_unlocked(' ', out);
    size_t room = LONGEST_NAME;
    if (!isalpha((unsigned char)*name.start) && (name.length == 0 || *name.start != '_')) {
        fputc_unlocked('_', out);
        room--;
    }
    for (size_t i = 0; i < name.length && i < room; i++)
        fputc_unlocked(mend_name_character(name.start[i]), out);
}

static void write_line_breaks(FILE *out, const char *from, const char *to)
{
    for (; from < to; from++)
        if (*from == '\n')
            fputc_unlocked('\n', out);
}

/* The length of the quotation mark at `at`: plain, or curly from a word processor. */
static size_t quote_length(const char *at)
{
    if (*at == '"' || *at == '\'')
        return 1;
    return at[0] == '\xe2' && at[1] == '\x80' && at[2] && strchr("\x9c\x9d\x9e\xb3", at[2]) ? 3 : 0;
}

static const char *next_quote(const char *at, char opening)
{
    if (opening == '"' || opening == '\'')
        return strchrnul(at, opening);
    while (*at && (*at == '\'' || quote_length(at) == 0))
        at++;
    return at;
}

/* Apophysis does not escape the quotes in a name. One ends the value only if the next attribute
 * or the end of the tag comes before another. */
static const char *closing_quote(const char *value, char opening)
{
    const char *quote = next_quote(value, opening);
    while (*quote && *quote == opening) {
        const char stops[] = {opening, '=', '>', '<', '\0'};
        const char *next = quote + 1 + strcspn(quote + 1, stops);
        if (*next != opening || quote_length(next) != 1)
            break;
        quote = next;
    }
    return quote;
}

/* One word, and any numbers that follow it, as in `size=640 480`. */
static const char *unquoted_end(const char *value)
{
    const char *end = value;
    for (const char *word = value; word == value || (*word && strchr("+-.0123456789", *word));) {
        end = word + strcspn(word, BLANKS "<>");
        if (end == word)
            break;
        word = end + strspn(end, BLANKS);
    }
    return end > value && end[0] == '>' && end[-1] == '/' ? end - 1 : end;
}

/* `equals` is the '=' after `name`. Returns the end of the attribute. */
static const char *copy_attribute(FILE *out, const char *name, const char *equals)
{
    const char *opening = equals + 1 + strspn(equals + 1, BLANKS);
    const char *value = opening + quote_length(opening);
    const char *end = value > opening ? closing_quote(value, *opening) : unquoted_end(value);
    write_line_breaks(out, name, opening);
    write_attribute_name(out, (Span){name, (size_t)(equals - name)});
    fputs_unlocked("=\"", out);
    mend_write_text(out, (Span){value, (size_t)(end - value)});
    fputc_unlocked('"', out);
    return value > opening ? end + quote_length(end) : end;
}

MendedTag mend_start_tag(FILE *out, const char *start, int most_attributes)
{
    MendedTag tag = {0};
    Span name = mend_tag_name(start + 1);
    fputc_unlocked('<', out);
    mend_write_tag_name(out, name);
    const char *at = name.start + name.length, *stop;
    for (int count = 0; *(stop = at + strcspn(at, "=<>")) == '='; count++) {
        if (count == most_attributes)
            return (MendedTag){.end = stop, .has_too_many = true};
        const char *attribute = at + strspn(at, BLANKS ",;");
        write_line_breaks(out, at, attribute);
        at = copy_attribute(out, attribute, stop);
    }
    write_line_breaks(out, at, stop);
    tag.has_stray_text = *stop && at + strspn(at, BLANKS "/") < stop;
    tag.is_empty = *stop && memchr(at, '/', (size_t)(stop - at));
    tag.end = stop + (*stop == '>');
    fputs_unlocked(tag.is_empty ? "/>" : ">", out);
    return tag;
}
