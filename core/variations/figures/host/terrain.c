#define REAL_IS_DOUBLE 1
#include "variations/figures/host/terrain.h"

#include "kernel/java_random.h"
#include "variations/memo.h"

typedef struct {
    vec3 *corners;
    int cells; /* each way, at the finest */
} Land;

static vec3 *corner(Land land, int i, int j)
{
    return &land.corners[i * (land.cells + 1) + j];
}

/* Of those of the corners at these offsets that exist. */
static vec3 mean_around(Land land, int i, int j, int stride, const int (*offsets)[2], int count)
{
    vec3 sum = {0, 0, 0};
    int found = 0;
    for (int k = 0; k < count; k++) {
        int x = i + stride * offsets[k][0], z = j + stride * offsets[k][1];
        if (x >= 0 && x <= land.cells && z >= 0 && z <= land.cells) {
            sum = plus(sum, *corner(land, x, z));
            found++;
        }
    }
    return scaled(sum, 1.0 / found);
}

static const int DIAGONAL[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
/* The first four are the straight ones. */
static const int JOINED[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}};

static void roughen(Land land, const Terrain *settings, int finest)
{
    JavaRandom random = java_random(r_to_int(settings->seed));
    int last = land.cells;
    const int outermost[][2] = {{0, 0}, {0, last}, {last, last}, {last, 0}};
    for (int k = 0; k < 4; k++)
        corner(land, outermost[k][0], outermost[k][1])->y = 2 * java_unit(&random) - 1;
    double most = 1;
    for (int half = last / 2; half >= finest; half /= 2) {
        most *= settings->roughness;
        for (int i = half; i < last; i += 2 * half)
            for (int j = half; j < last; j += 2 * half)
                corner(land, i, j)->y = mean_around(land, i, j, half, DIAGONAL, 4).y +
                                        most * (2 * java_unit(&random) - 1);
        for (int i = 0; i <= last; i += half)
            for (int j = (i + half) % (2 * half); j <= last; j += 2 * half)
                corner(land, i, j)->y = mean_around(land, i, j, half, JOINED, 4).y +
                                        most * (2 * java_unit(&random) - 1);
    }
}

static void fit(Land land, double height, int stride)
{
    double low = land.corners->y, high = low;
    for (int i = 0; i <= land.cells; i += stride)
        for (int j = 0; j <= land.cells; j += stride) {
            low = r_min(corner(land, i, j)->y, low);
            high = r_max(corner(land, i, j)->y, high);
        }
    for (int i = 0; i <= land.cells; i += stride)
        for (int j = 0; j <= land.cells; j += stride)
            *corner(land, i, j) = xyz((double)i / land.cells - 0.5,
                                      height * (corner(land, i, j)->y - low) / (high - low),
                                      (double)j / land.cells - 0.5);
}

/* Puts a corner in the middle of every edge. */
static void split(Land land, int stride)
{
    for (int i = 0; i <= land.cells; i += stride)
        for (int j = 0; j <= land.cells; j += stride) {
            int x = i % (2 * stride), z = j % (2 * stride);
            *corner(land, i, j) = figure_between(*corner(land, i - x, j + z),
                                                 *corner(land, i + x, j - z), 0.5);
        }
}

static void relax(Land from, Land to, int stride, double strength)
{
    for (int i = 0; i <= from.cells; i += stride)
        for (int j = 0; j <= from.cells; j += stride)
            *corner(to, i, j) = figure_between(*corner(from, i, j),
                                               mean_around(from, i, j, stride, JOINED, 6),
                                               strength);
}

static void grow(const void *given, Table *table)
{
    const Terrain *settings = given;
    int stride = 1 << (int)settings->refinements, cells = stride << (int)settings->levels;
    size_t count = (size_t)(cells + 1) * (size_t)(cells + 1);
    Land land = {calloc(2 * count, sizeof(vec3)), cells};
    if (!land.corners) {
        table_fail(table, "out of memory for its terrain");
        return;
    }
    Land spare = {land.corners + count, cells};
    roughen(land, settings, stride);
    fit(land, settings->height, stride);
    while ((stride /= 2) > 0) {
        split(land, stride);
        for (int pass = 0; pass < settings->passes; pass++) {
            relax(land, spare, stride, settings->lambda);
            relax(spare, land, stride, settings->mu);
        }
    }
    for (size_t i = 0; i < count; i++)
        SKETCH_ROW(table, land.corners[i].x, land.corners[i].y, land.corners[i].z);
    free(land.corners);
}

void terrain_raise(Table *table, Terrain settings)
{
    table_add_grown(table, grow, &settings, sizeof settings);
}
