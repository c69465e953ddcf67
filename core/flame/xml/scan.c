#include "flame/xml/scan.h"

#include "flame/limits.h"
#include "flame/xml/mend.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const FLAME_TAGS[] = {"flame", "jwf-flame", NULL};
static const char *const PACK_TAGS[] = {"flames", "pick", "sequence", NULL};
static const char CDATA_START[] = "<![CDATA[";

/* A flame on its way from the scanner to `out`. */
typedef struct {
    Scanner *scanner;
    FILE *out;
    Report *report;
    Span open[FILE_MAX_NESTING];
    int depth;
    bool has_children;
    int edit_depth; /* of the outermost open <edit>, whose children are not read; or 0 */
    int xforms, colors, motions;
} Copy;

/* The length of the start of a flame's tag, such as "<flame", or 0 if none is at `at`. */
static size_t flame_tag_length(const char *at, const char *end)
{
    for (const char *const *tag = FLAME_TAGS; *tag; tag++) {
        size_t length = 1 + strlen(*tag);
        if ((size_t)(end - at) > length && strncasecmp(at + 1, *tag, length - 1) == 0 &&
            (at[length] == '>' || at[length] == '/' || isspace((unsigned char)at[length])))
            return length;
    }
    return 0;
}

size_t scan_count_flames(const char *text, size_t size)
{
    size_t count = 0;
    bool has_comments = true, may_be_wrapper = false; /* as was_no_flame means it */
    const char *end = size > 0 ? text + size : text;
    for (const char *at = text; at < end && (at = memchr(at, '<', (size_t)(end - at))); at++) {
        if (has_comments && end - at >= 4 && memcmp(at, "<!--", 4) == 0) {
            const char *comment_end = memmem(at + 4, (size_t)(end - at - 4), "-->", 3);
            has_comments = comment_end != NULL;
            at = comment_end ? comment_end : at;
            continue;
        }
        size_t length = flame_tag_length(at, end);
        count += may_be_wrapper && length == 0;
        may_be_wrapper = length > 0 && (length != strlen("<flame") || at[length] == '>');
        count += length > 0 && !may_be_wrapper;
    }
    return count;
}

Scanner scanner_start(const char *text)
{
    return (Scanner){.at = text, .counted = text, .line = 1};
}

static int current_line(Scanner *scanner)
{
    for (; scanner->counted < scanner->at; scanner->counted++)
        scanner->line += *scanner->counted == '\n';
    return scanner->line;
}

static bool same_name(Span a, Span b)
{
    return a.length == b.length && strncasecmp(a.start, b.start, a.length) == 0;
}

static bool is_named(Span name, const char *word)
{
    return same_name(name, (Span){word, strlen(word)});
}

static const char *find_name(Span name, const char *const *names)
{
    while (*names && !is_named(name, *names))
        names++;
    return *names;
}

static bool skip_comment(Scanner *scanner)
{
    if (scanner->has_endless_comment || strncmp(scanner->at, "<!--", 4) != 0)
        return false;
    const char *end = strstr(scanner->at + 4, "-->");
    if (end)
        scanner->at = end + 3;
    scanner->has_endless_comment = !end;
    return end != NULL;
}

static bool seek_flame(Scanner *scanner)
{
    while (*(scanner->at = strchrnul(scanner->at, '<'))) {
        if (skip_comment(scanner))
            continue;
        bool closes = scanner->at[1] == '/';
        Span name = mend_tag_name(scanner->at + 1 + closes);
        if (!closes && find_name(name, FLAME_TAGS))
            return true;
        const char *pack = find_name(name, PACK_TAGS);
        if (pack)
            scanner->open_pack = closes ? NULL : pack;
        scanner->ends_in_tag = !name.start[name.length];
        scanner->at++;
    }
    return false;
}

static void copy_line_breaks(Copy *copy, const char *from)
{
    for (; from < copy->scanner->at; from++)
        if (*from == '\n')
            fputc('\n', copy->out);
}

static void close_down_to(Copy *copy, int depth)
{
    while (copy->depth > depth) {
        fputs("</", copy->out);
        mend_write_tag_name(copy->out, copy->open[--copy->depth]);
        fputc('>', copy->out);
    }
    if (copy->edit_depth > depth)
        copy->edit_depth = 0;
}

/* Closes what was left open inside the element. A tag that was never opened is dropped. */
static void copy_end_tag(Copy *copy)
{
    const char *start = copy->scanner->at, *end = start + 2 + strcspn(start + 2, "<>");
    Span name = mend_tag_name(start + 2);
    copy->scanner->at = end + (*end == '>');
    copy_line_breaks(copy, start);
    for (int depth = copy->depth - 1; depth >= 0; depth--) {
        if (same_name(name, copy->open[depth]) || (depth == 0 && find_name(name, FLAME_TAGS))) {
            close_down_to(copy, depth);
            return;
        }
    }
}

/* The reader would find these too, but only after the whole flame had become a tree. */
static void check_counts(Copy *copy, Span name, int line)
{
    if (is_named(name, "xform") || is_named(name, "finalxform"))
        copy->motions = 0;
    if (is_named(name, "xform") && ++copy->xforms > LIMIT_XFORMS)
        report_error(copy->report, line, "the flame is over the limit of %d xforms", LIMIT_XFORMS);
    if (is_named(name, "color") && ++copy->colors > FILE_MAX_COLORS)
        report_error(copy->report, line, "the palette is over the limit of %d colours",
                     FILE_MAX_COLORS);
    if (is_named(name, "motion") && ++copy->motions > FILE_MAX_MOTIONS)
        report_error(copy->report, line, "the xform is over the limit of %d motions",
                     FILE_MAX_MOTIONS);
}

static void copy_start_tag(Copy *copy)
{
    int line = current_line(copy->scanner);
    const char *start = copy->scanner->at;
    Span name = mend_tag_name(start + 1);
    MendedTag tag = mend_start_tag(copy->out, start, FILE_MAX_ATTRIBUTES);
    copy->scanner->at = tag.end;
    copy->has_children |= copy->depth > 0;
    if (!copy->edit_depth)
        check_counts(copy, name, line);
    if (tag.has_too_many)
        report_error(copy->report, line, "an element is over the limit of %d attributes",
                     FILE_MAX_ATTRIBUTES);
    if (tag.has_stray_text)
        report_warning(copy->report, line, "ignored text in a tag that is no attribute");
    if (tag.is_empty)
        return;
    if (copy->depth < FILE_MAX_NESTING)
        copy->open[copy->depth++] = name;
    else
        report_error(copy->report, line, "elements are nested deeper than the limit of %d",
                     FILE_MAX_NESTING);
    if (!copy->edit_depth && is_named(name, "edit"))
        copy->edit_depth = copy->depth;
}

/* A CDATA section loses its marks and is plain text. */
static void copy_text(Copy *copy)
{
    const char *start = copy->scanner->at;
    bool is_cdata = strncmp(start, CDATA_START, strlen(CDATA_START)) == 0;
    start += is_cdata ? strlen(CDATA_START) : 0;
    const char *end = strchrnul(start + !is_cdata, '<');
    const char *mark = is_cdata ? memmem(start, (size_t)(end - start), "]]>", 3) : NULL;
    mend_write_text(copy->out, (Span){start, (size_t)((mark ? mark : end) - start)});
    copy->scanner->at = mark ? mark + 3 : end;
}

/* Copies up to the flame's end tag, the next flame, the end of the text, or a limit. */
static void copy_flame(Copy *copy)
{
    Scanner *scanner = copy->scanner;
    copy_start_tag(copy);
    while (copy->depth > 0 && *scanner->at && !copy->report->failed) {
        const char *start = scanner->at;
        Span name = *start == '<' ? mend_tag_name(start + 1) : (Span){start, 0};
        if (find_name(name, FLAME_TAGS))
            return;
        if (name.length > 0)
            copy_start_tag(copy);
        else if (start[0] == '<' && start[1] == '/')
            copy_end_tag(copy);
        else if (skip_comment(scanner))
            copy_line_breaks(copy, start);
        else
            copy_text(copy);
    }
}

/* A wrapper around the next flame, or the word <flame> in prose. */
static bool was_no_flame(const Copy *copy, const char *start)
{
    Span name = mend_tag_name(start + 1);
    bool is_bare = name.start[name.length] == '>';
    bool is_wrapper = *copy->scanner->at && (is_bare || !is_named(name, "flame"));
    return copy->depth > 0 && !copy->has_children && (is_bare || is_wrapper);
}

static bool scan_flame(Scanner *scanner, ScannedFlame *flame, Report *report)
{
    const char *start = scanner->at;
    *flame = (ScannedFlame){.line = current_line(scanner), .start = start};
    Copy copy = {scanner, open_memstream(&flame->xml, &flame->size), .report = report};
    if (!copy.out)
        return !report_out_of_memory(report);
    copy_flame(&copy);
    if (ferror(copy.out) | fclose(copy.out))
        return !report_out_of_memory(report);
    if (!report->failed && was_no_flame(&copy, start))
        return false;
    if (copy.depth > 0)
        report_error(report, current_line(scanner),
                     "the flame from line %d is cut short: %s before its </flame>", flame->line,
                     *scanner->at ? "the next one begins" : "the file ends");
    return true;
}

bool scanner_next(Scanner *scanner, ScannedFlame *flame, Report *report)
{
    while (seek_flame(scanner)) {
        if (scan_flame(scanner, flame, report)) {
            if (report->failed && !*scanner->at)
                scanner->open_pack = NULL; /* one error is enough for one cut */
            return true;
        }
        free(flame->xml);
        report_release(report);
    }
    return false;
}

void scanner_check_end(Scanner *scanner, bool is_damaged, Report *report)
{
    int line = current_line(scanner);
    if (is_damaged)
        report_error(report, line, "the compressed data is damaged or cut short here");
    else if (scanner->open_pack)
        report_error(report, line, "the file is cut short: it ends before </%s>",
                     scanner->open_pack);
    else if (scanner->ends_in_tag)
        report_error(report, line, "the file is cut short: it ends inside a tag");
}
