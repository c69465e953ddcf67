#include "output_names.h"

#include "allocation.h"
#include "failure.h"
#include "palette_choice.h"
#include "utf8.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* In bytes. {file}, {name} and what is added to them fit into the 255 of a file's name. */
enum { MAX_FILE_FIELD = 120, MAX_NAME_FIELD = 90, FRAME_DIGITS = 5 };

typedef enum { FIELD_FILE, FIELD_NAME, FIELD_INDEX, FIELD_FRAME, FIELD_STEP, NO_FIELD } FieldKind;

typedef struct {
    FieldKind kind;
    int digits;    /* the 3 of "{index:3}" */
    size_t length; /* in the pattern */
} Field;

static Field field_at(const char *text)
{
    static const char *const NAMES[] = {"{file", "{name", "{index", "{frame", "{step"};
    for (FieldKind kind = FIELD_FILE; kind < NO_FIELD; kind++) {
        size_t length = strlen(NAMES[kind]);
        if (strncmp(text, NAMES[kind], length) != 0)
            continue;
        const char *rest = text + length;
        if (rest[0] == '}')
            return (Field){kind, kind == FIELD_FRAME ? FRAME_DIGITS : 1, length + 1};
        if (kind < FIELD_INDEX || rest[0] != ':')
            continue;
        /* ":4", or ":04" and ":04d" as in other programs */
        const char *digit = rest + 1 + (rest[1] == '0');
        if (*digit < '1' || *digit > '9')
            continue;
        const char *brace = digit + 1 + (digit[1] == 'd');
        if (*brace == '}')
            return (Field){kind, *digit - '0', (size_t)(brace + 1 - text)};
    }
    return (Field){NO_FIELD, 0, 1};
}

const char *pattern_find_mistake(const char *pattern)
{
    /* The folders of a path may have braces in their names already. */
    for (const char *brace = pattern; (brace = strchr(brace, '{')); brace++) {
        const char *slash = strchr(brace, '/');
        char *folder = allocated(strndup(pattern, slash ? (size_t)(slash - pattern) : 0));
        bool exists = access(folder, F_OK) == 0;
        free(folder);
        if (!exists && field_at(brace).kind == NO_FIELD && strchr(brace, '}'))
            return brace;
    }
    return NULL;
}

/* Where the extension of the path's last part begins, or its end. */
static const char *extension_of(const char *path)
{
    const char *name = basename(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : strchr(name, '\0');
}

/* It cannot leave its folder, hide, pass for an option, or trouble a disk from Windows. */
static void write_safely(FILE *path, const char *text, size_t max_size)
{
    char *safe = text_cleaned(text, "/\\:*?\"<>|", '_', max_size);
    for (char *start = safe; *start && strchr(".- ", *start); start++)
        *start = '_';
    fputs(*safe ? safe : "unnamed", path);
    free(safe);
}

static void write_stem(FILE *path, const char *file)
{
    char *stem = copy_text(strcmp(file, "-") == 0 ? "stdin" : basename(file));
    if (strcasecmp(extension_of(stem), ".gz") == 0)
        stem[extension_of(stem) - stem] = '\0';
    stem[extension_of(stem) - stem] = '\0';
    write_safely(path, stem, MAX_FILE_FIELD);
    free(stem);
}

static int number_for(FieldKind kind, const Assignment *assignment)
{
    if (kind == FIELD_STEP)
        return assignment->variant.step;
    return kind == FIELD_FRAME && assignment->is_frame ? assignment->frame : assignment->index;
}

char *pattern_expand(const char *pattern, const Assignment *assignment)
{
    char *text = NULL;
    size_t size;
    FILE *path = allocated(open_memstream(&text, &size));
    while (*pattern) {
        Field field = field_at(pattern);
        if (field.kind == FIELD_FILE)
            write_stem(path, assignment->file);
        else if (field.kind == FIELD_NAME)
            write_safely(path, assignment->name ? assignment->name : "", MAX_NAME_FIELD);
        else if (field.kind == NO_FIELD)
            fputc(*pattern, path);
        else
            fprintf(path, "%0*d", field.digits, number_for(field.kind, assignment));
        pattern += field.length;
    }
    return allocated(fclose(path) == 0 ? text : NULL);
}

char *path_with_addition(const char *path, const char *addition)
{
    const char *extension = extension_of(path);
    return format_text("%.*s%s%s", (int)(extension - path), path, addition, extension);
}

char *path_with_number(const char *path, int number, int digits)
{
    char addition[32];
    snprintf(addition, sizeof addition, "-%0*d", digits, number);
    return path_with_addition(path, addition);
}

/* Some disks do not tell letter cases apart. */
static int compare_paths(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

/* What stays the same under any of a file's names. NULL unless it is a plain file. */
static char *identity_of(const char *path)
{
    struct stat facts;
    int result = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &facts) : stat(path, &facts);
    if (result != 0 || !S_ISREG(facts.st_mode))
        return NULL;
    return format_text("%ju:%ju", (uintmax_t)facts.st_dev, (uintmax_t)facts.st_ino);
}

bool is_same_file(const char *a, const char *b)
{
    char *first = identity_of(a), *second = identity_of(b);
    bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

/* False if it was there already. */
static bool add_to_set(void **set, const char *text)
{
    if (tfind(text, set, compare_paths))
        return false;
    allocated(tsearch(copy_text(text), set, compare_paths));
    return true;
}

void names_protect(Names *names, const char *input)
{
    char *identity = identity_of(input);
    if (identity)
        add_to_set(&names->inputs, identity);
    free(identity);
}

void names_protect_palettes(Names *names, const char *text)
{
    char *file = palette_file_of(text);
    if (file)
        names_protect(names, file);
    free(file);
}

static bool is_input(const Names *names, const char *path)
{
    char *identity = strcmp(path, "-") == 0 ? NULL : identity_of(path);
    bool found = identity && tfind(identity, &names->inputs, compare_paths);
    free(identity);
    return found;
}

bool names_check_output(const Names *names, const char *path, cuflame_error *error)
{
    return !is_input(names, path) ||
           set_error(error, CUFLAME_BAD_INPUT, "%s is an input, and is not written over", path);
}

static bool take(Names *names, const char *path)
{
    return !is_input(names, path) && add_to_set(&names->paths, path);
}

/* How far the numbered forms of a path are taken, so that no claim tries them all again. */
typedef struct {
    char *path;
    int last;
} Series;

static int compare_series(const void *a, const void *b)
{
    return compare_paths(((const Series *)a)->path, ((const Series *)b)->path);
}

static void free_series(void *series)
{
    free(((Series *)series)->path);
    free(series);
}

static Series *series_of(Names *names, const char *path)
{
    Series *fresh = allocated(malloc(sizeof *fresh));
    *fresh = (Series){copy_text(path), 1};
    Series *found = *(Series **)allocated(tsearch(fresh, &names->series, compare_series));
    if (found != fresh)
        free_series(fresh);
    return found;
}

char *names_claim(Names *names, const char *path)
{
    char *claimed = copy_text(path);
    while (!take(names, claimed)) {
        free(claimed);
        claimed = path_with_number(path, ++series_of(names, path)->last, 1);
    }
    return claimed;
}

/* Padded, so that the names sort as the flames do. */
static char *path_with_place(const char *path, int place, int count)
{
    return path_with_number(path, place, snprintf(NULL, 0, "%d", count - 1));
}

static char *number_path(const char *path, const Assignment *assignment)
{
    const Variant *variant = &assignment->variant;
    if (assignment->is_frame)
        return path_with_number(path, assignment->frame, FRAME_DIGITS);
    char *of_flame = variant->among && assignment->flame_count == 1
                         ? copy_text(path)
                         : path_with_place(path, assignment->index, assignment->flame_count);
    if (!variant->among)
        return of_flame;
    char *of_step = path_with_place(of_flame, variant->step, variant_siblings(variant));
    free(of_flame);
    return of_step;
}

static char *claim_numbered(Names *names, const char *path, const Assignment *assignment)
{
    char *numbered = number_path(path, assignment);
    char *claimed = names_claim(names, numbered);
    free(numbered);
    return claimed;
}

void names_assign(Names *names, const char *pattern, const Assignments *assignments, char **paths)
{
    void *seen = NULL, *shared = NULL;
    for (size_t i = 0; i < assignments->count; i++) {
        paths[i] = assignments->items[i].index < 0
                       ? NULL
                       : pattern_expand(pattern, &assignments->items[i]);
        if (paths[i] && !add_to_set(&seen, paths[i]))
            add_to_set(&shared, paths[i]);
    }
    /* Those that are alone keep their names, and so choose first. */
    for (size_t i = 0; i < assignments->count; i++)
        if (paths[i] && !tfind(paths[i], &shared, compare_paths) && !take(names, paths[i]))
            add_to_set(&shared, paths[i]);
    for (size_t i = 0; i < assignments->count; i++) {
        char *wanted = paths[i];
        if (wanted && tfind(wanted, &shared, compare_paths)) {
            paths[i] = claim_numbered(names, wanted, &assignments->items[i]);
            free(wanted);
        }
    }
    tdestroy(seen, free);
    tdestroy(shared, free);
}

void names_free(Names *names)
{
    tdestroy(names->paths, free);
    tdestroy(names->inputs, free);
    tdestroy(names->series, free_series);
    *names = (Names){0};
}
