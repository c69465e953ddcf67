/* A caller's text within a message, which must stay one short line. */
#pragma once

#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 200 };

typedef struct {
    char text[LONGEST_QUOTE + sizeof "\"...\""];
} Quote;

/* A long text is cut between characters, and a control code becomes a space. */
static inline Quote quote(const char *text)
{
    size_t length = strnlen(text, LONGEST_QUOTE);
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    Quote quoted;
    snprintf(quoted.text, sizeof quoted.text, "\"%.*s%s\"", (int)length, text,
             text[length] ? "..." : "");
    for (char *at = quoted.text; *at; at++)
        *at = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    return quoted;
}
