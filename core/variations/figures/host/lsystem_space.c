#define REAL_IS_DOUBLE 1
#include "variations/figures/host/lsystem.h"

#include "base/array.h"
#include "base/text.h"
#include "kernel/java_random.h"
#include "variations/figures/host/grammar.h"
#include "variations/shared/axes.h"
#include "variations/shared/space.h"

enum {
    LONGEST_WORD = 1 << 20,
    COLORS = 100,
    MOST_CORNERS = 400,
    DEEPEST_BRANCH = 1024,
    DEEPEST_POLYGON = 256
};
enum { BLOCK_SIDES = 4, TUBE_SIDES = 8 };

/* Lparser's roundings, which add up along a long word. */
#define HALF_TURN 3.141592
#define DEGREE 0.017453

/* All that a branch restores at its end. */
typedef struct {
    vec3 place, ahead, left, up;
    double step, angle, thickness;
    int color;
    /* Where the last tube ended, for the next to join. */
    vec3 tube_end, rim[TUBE_SIDES];
    int tube_color;
} Flier;

typedef struct {
    vec3 corners[MOST_CORNERS];
    int count;
} Polygon;

typedef struct {
    Table *table;
    Flier flier, *branches;
    int depth;
    double rounds, least_thickness;
    bool has_tubes, painted, in_polygon;
    vec3 paints[COLORS];
    Polygon polygon, *suspended; /* those within which another began, in that order */
    int suspended_count, polygon_depth;
    int fan[MOST_CORNERS], fan_count; /* the last corner of each triangle since a polygon began */
    size_t first_number;              /* of ours in the table */
    JavaRandom random;
} Builder;

/* ---- Reading ---- */

static void set_usual_paints(vec3 paints[COLORS])
{
    static const vec3 FIRST[] = {{.5, .5, .5}, {.5, .5, .5}, {.8, .4, .4},    {.8, .8, .4},
                                 {.4, .8, .4}, {.4, .8, .8}, {.4, .4, .8},    {.8, .4, .8},
                                 {.2, .5, .2}, {.2, .5, .5}, {.2, .2, .5},    {.5, .2, .5},
                                 {.6, .2, .2}, {.5, .5, .5}, {.75, .75, .75}, {1, 1, 1}};
    for (int i = 0; i < COLORS; i++)
        paints[i] = FIRST[i < COUNT_OF(FIRST) ? i : 0];
}

static bool read_paint(Builder *builder, char *at)
{
    double index = strtod(at, &at), red = strtod(at, &at), green = strtod(at, &at),
           blue = strtod(at, &at);
    if (!sketch_within(builder->table, "a color of its grammar", index, 0, COLORS - 1))
        return false;
    builder->paints[(int)index] = scaled(xyz(red, green, blue), 1.0 / 255);
    return true;
}

static bool is_ignored(const char *keyword)
{
    static const char *const IGNORED[] = {"mutation", "no_wait", "poly_limit", "switch_yz",
                                          "trace"};
    for (int i = 0; i < COUNT_OF(IGNORED); i++)
        if (strcmp(keyword, IGNORED[i]) == 0)
            return true;
    return false;
}

static bool read_line(Builder *builder, Grammar *grammar, char *line)
{
    if (strlen(line) < 5)
        return true;
    line[strcspn(line, "#")] = '\0';
    char *keyword = line + strspn(line, BLANKS), *value = keyword + strcspn(keyword, BLANKS);
    if (*value)
        *value++ = '\0';
    double number = strtod(value, NULL);
    if (strcmp(keyword, "recursion") == 0)
        builder->rounds = number;
    else if (strcmp(keyword, "angle") == 0)
        builder->flier.angle = number / 180 * HALF_TURN;
    else if (strcmp(keyword, "thickness") == 0)
        builder->flier.thickness = number / 100;
    else if (strcmp(keyword, "min_thickness") == 0)
        builder->least_thickness = number / 100;
    else if (strcmp(keyword, "shape") == 0)
        builder->has_tubes = number == 1;
    else if (strcmp(keyword, "color") == 0)
        return read_paint(builder, value);
    else if (strcmp(keyword, "axiom") == 0)
        grammar->word = grammar_squeeze(value);
    else if (strcmp(keyword, "rule") == 0 && strlen(grammar_squeeze(value)) >= 2)
        grammar_add_rule(grammar, *value, value + 2);
    else if (*keyword && !is_ignored(keyword))
        return table_fail(builder->table, "its grammar has a line that begins \"%.20s\"", keyword);
    return true;
}

static bool read_and_rewrite(Builder *builder, Grammar *grammar)
{
    char *rest;
    for (char *line = strtok_r(grammar->text, "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest))
        if (!read_line(builder, grammar, line))
            return false;
    /* A letter that has no rule and is no command turns into a blank one. */
    for (int letter = 1; letter <= UCHAR_MAX; letter++)
        if (!strchr("+-&^<>%|!?:;'\"c[]{}FftgZz*$~.0123456789()", letter))
            grammar_add_rule(grammar, (char)letter, "_");
    return sketch_within(builder->table, "its grammar's recursion", builder->rounds, 0,
                         GRAMMAR_MOST_ROUNDS) &&
           (grammar_rewrite(grammar, (int)builder->rounds, LONGEST_WORD) == (int)builder->rounds ||
            table_fail(builder->table, "its grammar grows past %d letters", LONGEST_WORD));
}

/* ---- Surfaces ---- */

static vec3 unit(vec3 v)
{
    return scaled(v, 1 / length_of(v));
}

/* JWildfire paints the triangles of a polygon with a `full_level` of 1, and so nearly black. */
static void add_triangle(Builder *builder, vec3 a, vec3 b, vec3 c, double full_level)
{
    int color = builder->flier.color;
    vec3 levels = scaled(builder->paints[(int)r_clamp(color, 0, COLORS - 1)], full_level);
    SKETCH_ROW(builder->table, a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z,
               builder->painted ? sketch_paint(levels) : (double)color / COLORS);
}

static void add_quad(Builder *builder, vec3 a, vec3 b, vec3 c, vec3 d)
{
    add_triangle(builder, a, b, c, 256);
    add_triangle(builder, a, c, d, 256);
}

/* A tube that goes on from the last one, in its colour, starts on that one's rim. */
static void join_tube(Flier *flier, vec3 *near, const vec3 *far, vec3 end)
{
    if (flier->tube_color == flier->color && length_of(minus(flier->place, flier->tube_end)) < 1) {
        int first = 0;
        for (int i = 1; i < TUBE_SIDES; i++)
            if (length_of(minus(flier->rim[i], near[0])) <
                length_of(minus(flier->rim[first], near[0])))
                first = i;
        for (int i = 0; i < TUBE_SIDES; i++)
            near[i] = flier->rim[(first + i) % TUBE_SIDES];
    }
    memcpy(flier->rim, far, sizeof flier->rim);
    flier->tube_end = end;
    flier->tube_color = flier->color;
}

/* A block or a tube. As in Lparser, its corners overwrite those of an open polygon. */
static void add_limb(Builder *builder, vec3 stride)
{
    Flier *flier = &builder->flier;
    int sides = builder->has_tubes ? TUBE_SIDES : BLOCK_SIDES;
    double width = r_max(length_of(stride) * flier->thickness, builder->least_thickness);
    double radius = builder->has_tubes ? width / 2 : width / SQRT2;
    vec3 up = unit(flier->up), aside = unit(cross_product(stride, up));
    vec3 *near = builder->polygon.corners, *far = near + sides;
    for (int i = 0; i < sides; i++) {
        vec3 way = polar(radius, PI / 4 - TAU * i / sides, 0);
        near[i] = plus(flier->place, plus(scaled(up, way.x), scaled(aside, way.y)));
        far[i] = plus(near[i], stride);
    }
    if (builder->has_tubes)
        join_tube(flier, near, far, plus(flier->place, stride));
    for (int i = 0; i < sides; i++)
        add_quad(builder, near[i], far[i], far[(i + 1) % sides], near[(i + 1) % sides]);
    if (!builder->has_tubes) {
        add_quad(builder, near[0], near[1], near[2], near[3]);
        add_quad(builder, far[3], far[2], far[1], far[0]);
    }
}

static void add_corner(Builder *builder)
{
    Polygon *polygon = &builder->polygon;
    if (builder->in_polygon &&
        sketch_within(builder->table, "a polygon's corners", polygon->count + 1, 0, MOST_CORNERS))
        polygon->corners[polygon->count++] = builder->flier.place;
}

static void open_polygon(Builder *builder)
{
    if (builder->in_polygon && sketch_within(builder->table, "the depth of its grammar's braces",
                                             builder->polygon_depth + 1, 0, DEEPEST_POLYGON)) {
        builder->polygon_depth++;
        if (builder->suspended_count < DEEPEST_POLYGON)
            builder->suspended[builder->suspended_count++] = builder->polygon;
    }
    builder->in_polygon = true;
    builder->polygon.count = builder->fan_count = 0;
}

/* One that the polygon lacks is the first of the whole figure. */
static vec3 corner_at(const Builder *builder, int index)
{
    if (index < builder->polygon.count || builder->table->count <= builder->first_number)
        return builder->polygon.corners[index];
    return row_xyz(figure_row(builder->table->numbers + builder->first_number, 0, 0), 0);
}

/* Two slips of JWildfire's shape its shells and horns: a polygon also gets the triangles of those
 * that closed within it, and the ones resumed are always the first that were ever suspended. */
static void close_polygon(Builder *builder)
{
    int count = builder->polygon.count;
    for (int last = 2; last < count && builder->fan_count < MOST_CORNERS; last++)
        builder->fan[builder->fan_count++] = last;
    for (int i = 0; count >= 3 && i < builder->fan_count; i++)
        add_triangle(builder, corner_at(builder, 0), corner_at(builder, builder->fan[i] - 1),
                     corner_at(builder, builder->fan[i]), 1);
    builder->polygon.count = 0;
    builder->in_polygon = builder->polygon_depth > 0;
    if (builder->in_polygon)
        builder->polygon = builder->suspended[--builder->polygon_depth];
}

/* ---- Flying ---- */

/* Turns two of the flier's axes about the third, by Rodrigues' formula. */
static void spin(Flier *flier, const vec3 *axis, double angle)
{
    vec3 *axes[] = {&flier->ahead, &flier->left, &flier->up};
    double cosine = r_cos(angle), sine = r_sin(angle);
    for (int i = 0; i < 3; i++) {
        vec3 v = *axes[i], along = scaled(*axis, dot(*axis, v) * (1 - cosine));
        if (axes[i] != axis)
            *axes[i] = unit(plus(plus(scaled(v, cosine), scaled(cross_product(*axis, v), sine)),
                                 along));
    }
}

static void tumble(Builder *builder, double most)
{
    Flier *flier = &builder->flier;
    spin(flier, &flier->up, most * (2 * java_unit(&builder->random) - 1));
    spin(flier, &flier->left, most * (2 * java_unit(&builder->random) - 1));
    spin(flier, &flier->ahead, most * (2 * java_unit(&builder->random) - 1));
}

/* Rolls until the wings are level. */
static void level_out(Flier *flier)
{
    if (norm2(flier->ahead) == 0)
        return;
    flier->left = cross_product(xyz(0, 0, 1), flier->ahead);
    flier->up = cross_product(flier->ahead, flier->left);
}

static void advance(Builder *builder, char command, double distance)
{
    vec3 stride = scaled(builder->flier.ahead, distance);
    if ((command == 'F' || command == 'Z') && distance != 0)
        add_limb(builder, stride);
    builder->flier.place = plus(builder->flier.place, stride);
    if (command == 'f' || command == 'z')
        add_corner(builder);
}

static void branch(Builder *builder, int change)
{
    int depth = builder->depth + change;
    if (!sketch_within(builder->table, "the depth of its grammar's brackets", depth, 0,
                       DEEPEST_BRANCH))
        return;
    if (change > 0)
        builder->branches[builder->depth] = builder->flier;
    else
        builder->flier = builder->branches[depth];
    builder->depth = depth;
}

/* The number in brackets after a command, or else the usual one. */
static double argument(const char *command, double per_unit, double usual)
{
    return command[1] == '(' ? per_unit * strtod(command + 2, NULL) : usual;
}

/* JWildfire goes on to obey the letters of an argument too: its minus sign turns the flier. */
static void obey(Builder *builder, const char *at)
{
    Flier *flier = &builder->flier;
    double angle = argument(at, DEGREE, flier->angle);
    switch (*at) {
    case '+':
    case '-':
        spin(flier, &flier->up, *at == '-' ? angle : -angle);
        break;
    case '&':
    case '^':
        spin(flier, &flier->left, *at == '&' ? angle : -angle);
        break;
    case '<':
    case '>':
        spin(flier, &flier->ahead, *at == '>' ? angle : -angle);
        break;
    case '|':
        spin(flier, &flier->up, HALF_TURN);
        break;
    case '%':
        spin(flier, &flier->ahead, HALF_TURN);
        break;
    case '~':
        tumble(builder, argument(at, DEGREE, 6));
        break;
    case 't':
        spin(flier, &flier->left, argument(at, 1, 0.2) * radius_of(flier->ahead));
        break;
    case '$':
        level_out(flier);
        break;
    case '!':
    case '?':
        flier->thickness *= argument(at, 1, *at == '!' ? 0.7 : 1 / 0.7);
        break;
    case ':':
    case ';':
        flier->angle *= argument(at, 1, *at == ':' ? 0.9 : 1 / 0.9);
        break;
    case '\'':
    case '"':
        flier->step *= argument(at, 1, *at == '"' ? 1 / 0.9 : 0.9);
        break;
    case 'F':
    case 'f':
    case 'g':
        advance(builder, *at, argument(at, 1, flier->step));
        break;
    case 'Z':
    case 'z':
        advance(builder, *at, argument(at, 1, flier->step / 2));
        break;
    case '[':
    case ']':
        branch(builder, *at == '[' ? 1 : -1);
        break;
    case '{':
        open_polygon(builder);
        break;
    case '.':
        add_corner(builder);
        break;
    case '}':
        close_polygon(builder);
        break;
    case 'c':
        flier->color = r_to_int(argument(at, 1, flier->color + 1.0));
        break;
    default:
        break;
    }
}

void lsystem_build(Table *table, const char *text, bool painted)
{
    Grammar grammar;
    if (!grammar_open(&grammar, table, text))
        return;
    Builder builder = {.table = table,
                       .flier = {.ahead = {0, 0, 1},
                                 .left = {0, 1, 0},
                                 .up = {1, 0, 0},
                                 .step = 1,
                                 .angle = HALF_TURN / 4,
                                 .thickness = 1,
                                 .color = 2},
                       .branches = calloc(DEEPEST_BRANCH, sizeof(Flier)),
                       .suspended = calloc(DEEPEST_POLYGON, sizeof(Polygon)),
                       .first_number = table->count,
                       .rounds = 1,
                       .has_tubes = true,
                       .painted = painted,
                       .random = java_random(1)};
    set_usual_paints(builder.paints);
    if (!builder.branches || !builder.suspended)
        table_fail(table, "out of memory for its branches");
    else if (read_and_rewrite(&builder, &grammar))
        /* JWildfire leaves out the last letter. */
        for (const char *at = grammar.word; at[0] && at[1] && !*table->fault; at++)
            obey(&builder, at);
    if (table->count == builder.first_number)
        table_fail(table, "its grammar draws nothing");
    free(builder.branches);
    free(builder.suspended);
    grammar_close(&grammar);
}
