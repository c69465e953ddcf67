#include "variations/figures/host/crystals.h"

#include "variations/figures/host/marsaglia.h"
#include "variations/memo.h"

/* Walkers that may stray in a row before a growth counts as stalled. */
enum { MOST_STRAYS = 100000 };

static const char NO_MEMORY[] = "out of memory for its crystal";

static bool has_usable_seed(Table *table, double seed)
{
    return r_to_int(seed) % 65536 != 0 ||
           table_fail(table, "nothing grows from a seed that is a multiple of 65536");
}

/* Every cell draws its nudge, filled or not, so that a grain keeps it while the crystal grows. */
static void add_grain(Table *table, Marsaglia *nudges, double x, double y, double mass)
{
    double angle = TAU * marsaglia_unit(nudges);
    if (mass > 1e-8)
        SKETCH_ROW(table, x, y, r_cos(angle), r_sin(angle), mass);
}

/* A walker starts on the circle that holds the aggregate, and is lost well outside it. */
typedef struct {
    double start, loss;
} Radii;

static const Radii FIRST_RADII = {3, 9};

static void widen(Radii *radii, double reached)
{
    if (reached > radii->start)
        *radii = (Radii){reached, 2.1 * reached};
}

/* ---- Aggregation in the plane ---- */

enum { FILLED = 1, STICKY = 2 };

static void fill(unsigned char *cell, int side)
{
    *cell |= FILLED;
    cell[-1] |= STICKY;
    cell[1] |= STICKY;
    cell[-side] |= STICKY;
    cell[side] |= STICKY;
}

/* Whether the walker stuck. */
static bool walk_on_grid(unsigned char *grid, int side, Radii *radii, Marsaglia *shared)
{
    static const int STEP_X[] = {1, 0, -1, 0, 0}, STEP_Y[] = {0, -1, 0, 1, 1};
    Marsaglia random = *shared;
    vec3 start = polar(radii->start, TAU * marsaglia_unit(&random), 0);
    int x = (int)(start.x + 0.5), y = (int)(start.y + 0.5), middle = side / 2;
    double loss = r_square(radii->loss);
    bool stuck = false;
    do {
        uint32_t way = marsaglia_next(&random) >> 29;
        x += STEP_X[way];
        y += STEP_Y[way];
        if ((unsigned)(middle + x - 1) > (unsigned)(side - 3) ||
            (unsigned)(middle + y - 1) > (unsigned)(side - 3))
            break;
        stuck = grid[(middle + x) * side + middle + y] & STICKY;
    } while (!stuck && x * x + y * y <= loss);
    *shared = random;
    if (stuck) {
        fill(&grid[(middle + x) * side + middle + y], side);
        widen(radii, r_hypot(x, y));
    }
    return stuck;
}

static void grow_flat(const void *given, Table *table)
{
    const FlatAggregate *settings = given;
    int side = (int)settings->side, middle = side / 2;
    unsigned char *grid = calloc((size_t)side, (size_t)side);
    if (!grid) {
        table_fail(table, NO_MEMORY);
        return;
    }
    fill(&grid[middle * side + middle], side);
    Marsaglia random = marsaglia_seeded(r_to_int(settings->seed)), nudges = random;
    Radii radii = FIRST_RADII;
    for (int count = 0, strays = 0; count < settings->particles && strays < MOST_STRAYS;) {
        bool stuck = walk_on_grid(grid, side, &radii, &random);
        count += stuck;
        strays = stuck ? 0 : strays + 1;
    }
    for (int x = 0; x < side; x++)
        for (int y = 0; y < side; y++)
            add_grain(table, &nudges, (x - middle) / settings->side, (y - middle) / settings->side,
                      grid[x * side + y] & FILLED);
    free(grid);
}

void crystal_aggregate(Table *table, FlatAggregate settings)
{
    if (sketch_within(table, "buffer_size", settings.side, 3, 8192) &&
        sketch_within(table, "max_iter", settings.particles, 0, 30000) &&
        has_usable_seed(table, settings.seed))
        table_add_grown(table, grow_flat, &settings, sizeof settings);
}

/* ---- Aggregation in space ---- */

enum { BUCKETS = 1 << 18, MOST_STEPS = 1 << 30, MOST_LENGTH = 1000000 };

typedef struct {
    vec3 place;
    int parent, depth, deepest; /* the last of itself and all that hang from it */
} Node;

/* Space is cut into cubes as wide as a node's sticky ball, and a node is listed in the eight that
 * its ball may touch. So a walker looks in one. */
typedef struct {
    SolidAggregate settings;
    Node *nodes;
    int count, steps;
    int *first, *next; /* lists by bucket; the entry 8 n + k + 1 is the node n, and 0 the end */
    Radii radii;
    Marsaglia random;
} Cluster;

static uint32_t bucket_of(vec3 cube)
{
    uint32_t x = (uint32_t)r_to_int(r_floor(cube.x)), y = (uint32_t)r_to_int(r_floor(cube.y));
    return mix_bits(x + 1021 * (y + 1021 * (uint32_t)r_to_int(r_floor(cube.z)))) % BUCKETS;
}

static vec3 in_cubes(const Cluster *cluster, vec3 place)
{
    return scaled(place, 0.5 / cluster->settings.glue);
}

static void attach(Cluster *cluster, vec3 place, int parent)
{
    int index = cluster->count++, depth = index ? cluster->nodes[parent].depth + 1 : 0;
    cluster->nodes[index] = (Node){place, parent, depth, depth};
    for (int k = 0; k < 8; k++) {
        vec3 corner = xyz(k & 1 ? 0.5 : -0.5, k & 2 ? 0.5 : -0.5, k & 4 ? 0.5 : -0.5);
        int *first = &cluster->first[bucket_of(plus(in_cubes(cluster, place), corner))];
        cluster->next[8 * index + k] = *first;
        *first = 8 * index + k + 1;
    }
}

/* The nearest node within the glue's radius, or -1. */
static int node_touched(const Cluster *cluster, vec3 place)
{
    int nearest = -1;
    double least = r_square(cluster->settings.glue);
    for (int entry = cluster->first[bucket_of(in_cubes(cluster, place))]; entry;
         entry = cluster->next[entry - 1]) {
        vec3 offset = minus(cluster->nodes[(entry - 1) / 8].place, place);
        if (dot(offset, offset) <= least) {
            least = dot(offset, offset);
            nearest = (entry - 1) / 8;
        }
    }
    return nearest;
}

static bool walk_in_space(Cluster *cluster)
{
    vec3 force = cluster->settings.force;
    const vec3 steps[] = {{force.x + 0.9, 0, 0},
                          {0, force.y - 0.9, 0},
                          {force.x - 0.9, 0, 0},
                          {0, 0, force.z - 0.9},
                          {0, 0, force.z + 0.9},
                          {0, force.y + 0.9, 0},
                          {0, 0, 0}};
    double longitude = TAU * marsaglia_unit(&cluster->random);
    double tilt = TAU * marsaglia_unit(&cluster->random);
    double start = cluster->radii.start;
    vec3 place = polar(start * r_sin(tilt), longitude, start * r_cos(tilt));
    double reach = r_square(start + cluster->settings.glue), loss = r_square(cluster->radii.loss);
    do {
        place = plus(place, steps[(int)(6 * marsaglia_unit(&cluster->random))]);
        int parent = dot(place, place) <= reach ? node_touched(cluster, place) : -1;
        if (parent >= 0) {
            attach(cluster, place, parent);
            widen(&cluster->radii, r_sqrt(dot(place, place)));
            return true;
        }
    } while (++cluster->steps < MOST_STEPS && dot(place, place) <= loss);
    return false;
}

static double share_of_branch(const Node *node)
{
    return node->depth / r_max(node->deepest, 1);
}

static void add_cluster(Table *table, Cluster *cluster)
{
    attach(cluster, xyz(0, 0, 0), 0);
    for (int strays = 0; cluster->count < cluster->settings.particles;) {
        strays = walk_in_space(cluster) ? 0 : strays + 1;
        if (strays == MOST_STRAYS || cluster->steps >= MOST_STEPS) {
            table_fail(table, "its growth stalls at %d particles", cluster->count);
            return;
        }
    }
    Node *nodes = cluster->nodes;
    for (int i = cluster->count - 1; i > 0; i--)
        if (nodes[i].deepest > nodes[nodes[i].parent].deepest)
            nodes[nodes[i].parent].deepest = nodes[i].deepest;
    for (int i = 0; i < cluster->count; i++) {
        const Node *node = &nodes[i], *parent = &nodes[node->parent];
        SKETCH_ROW(table, node->place.x, node->place.y, node->place.z, parent->place.x,
                   parent->place.y, parent->place.z, share_of_branch(node),
                   share_of_branch(parent));
    }
}

static void grow_solid(const void *given, Table *table)
{
    const SolidAggregate *settings = given;
    size_t room = (size_t)settings->particles + 1;
    Cluster cluster = {.settings = *settings,
                       .nodes = calloc(room, sizeof(Node)),
                       .first = calloc(BUCKETS, sizeof(int)),
                       .next = calloc(8 * room, sizeof(int)),
                       .radii = FIRST_RADII,
                       .random = marsaglia_seeded(r_to_int(settings->seed))};
    if (cluster.nodes && cluster.first && cluster.next)
        add_cluster(table, &cluster);
    else
        table_fail(table, NO_MEMORY);
    free(cluster.nodes);
    free(cluster.first);
    free(cluster.next);
}

void crystal_aggregate_in_space(Table *table, SolidAggregate settings)
{
    /* Lengths whose squares overflow would let no walker stick or stray. */
    if (sketch_within(table, "max_iter", settings.particles, 0, 10000) &&
        sketch_within(table, "glue_radius", settings.glue, 0, MOST_LENGTH) &&
        sketch_within(table, "its force", r_sqrt(dot(settings.force, settings.force)), 0,
                      MOST_LENGTH) &&
        has_usable_seed(table, settings.seed))
        table_add_grown(table, grow_solid, &settings, sizeof settings);
}

/* ---- Snow ---- */

/* The hexagons lie in one run: a row of `side`, then one of `side - 1` in its gaps, and so on. Two
 * such rows of zeros before and after the run stand for the neighbours that it lacks. */
static void snow_step(const SnowCrystal *settings, int count, double *restrict water,
                      double *restrict loose, double *restrict bound)
{
    int side = (int)settings->side, pair = 2 * side - 1;
    double freezing = settings->freezing / 1000, total = 1 + settings->diffusion / 1000;
    double kept = settings->asymmetry / 2 / total, passed = (total - kept) / 6;
    for (int i = 0; i < count; i++) {
        const double *cell = water + i;
        double before = r_max(r_max(cell[-pair], cell[-side]), cell[1 - side]);
        double after = r_max(r_max(cell[pair], cell[side]), cell[side - 1]);
        double wettest = r_max(before, after), grown = *cell + (*cell > 0 ? freezing : 0);
        loose[i] = wettest >= 1 ? 0 : *cell;
        /* As in JWildfire, ice gains only from ice later in the run. */
        double ice = after >= 1 ? grown : *cell, rim = wettest >= 1 ? grown : 0;
        bound[i] = *cell >= 1 ? ice : rim;
    }
    for (int i = 0; i < count; i++) {
        const double *cell = loose + i;
        double around = cell[-pair] + cell[-side] + cell[1 - side] + cell[pair] + cell[side] +
                        cell[side - 1];
        water[i] = bound[i] + kept * *cell + passed * around;
    }
}

/* Resamples the hexagons on a square grid, a line of it for each long row. */
static void add_snow(Table *table, const SnowCrystal *settings, const double *water, double *line)
{
    const double squeeze = 1.5 / 1.7321;
    int side = (int)settings->side, pair = 2 * side - 1, width = (int)(2 * side * squeeze);
    Marsaglia nudges = marsaglia_seeded(r_to_int(settings->seed));
    for (int row = 0; row < pair; row++) {
        memset(line, 0, (size_t)(2 * side) * sizeof *line);
        for (int half = 0; half < 2 * side; half++) {
            int at = row * pair + half / 2;
            bool has_both = at + 1 >= side && at < (pair - 1) * pair;
            double level = half % 2 ? (water[at + 1 - side] + water[at + side]) / 2 : water[at];
            if ((half % 2 == 0 || has_both) && level > settings->threshold + 1e-8)
                line[(int)(half * squeeze + 0.5)] = level - settings->threshold;
        }
        for (int x = 0; x < width; x++)
            add_grain(table, &nudges, (double)row / pair - 0.5, ((double)x / width - 0.5) * squeeze,
                      line[x]);
    }
    if (table->count == 0)
        SKETCH_ROW(table, 0, 0, 0, 0, 0);
}

static void grow_snow(const void *given, Table *table)
{
    const SnowCrystal *settings = given;
    int side = (int)settings->side, pair = 2 * side - 1, count = (pair - 1) * pair + side;
    size_t padded = (size_t)count + 2 * (size_t)pair;
    double *memory = calloc(3 * padded, sizeof *memory);
    if (!memory) {
        table_fail(table, NO_MEMORY);
        return;
    }
    double *water = memory + pair, *loose = water + padded, *bound = loose + padded;
    Marsaglia random = marsaglia_seeded(r_to_int(settings->seed));
    for (int i = 0; i < count; i++)
        water[i] = settings->vapor + settings->noise * (1 - 2 * marsaglia_unit(&random));
    water[count / 2] = 1;
    for (int step = 0; step < settings->steps; step++)
        snow_step(settings, count, water, loose, bound);
    add_snow(table, settings, water, bound);
    free(memory);
}

void crystal_of_snow(Table *table, SnowCrystal settings)
{
    if (sketch_within(table, "buffer_size", settings.side, 2, 800) &&
        sketch_within(table, "max_iter at this buffer_size", settings.steps, 0,
                      (int)(5e8 / r_square(settings.side))))
        table_add_grown(table, grow_snow, &settings, sizeof settings);
}
