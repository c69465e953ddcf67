/* The sites are lifted to a paraboloid, where the faces of their convex hull are the corners of the
 * diagram. In JWildfire the order in which Quickhull makes the faces decides how each cell is cut
 * into triangles, and the sign of its area: so it shows in both density and colour. */
#define REAL_IS_DOUBLE 1
#include "variations/figures/host/voronoi.h"

#include "kernel/java_random.h"
#include "variations/shared/axes.h"
#include "variations/shared/space.h"

#include <math.h>

enum { FAR_SITES = 3, MOST_POINTS = VORONOI_MOST_SITES + FAR_SITES, MOST_FACES = 32 * MOST_POINTS };

/* A point is outside a face if it is further than this, which rounding could not make it. */
#define TOLERANCE 8.6e-8

/* The edge k ends at the corner k. */
typedef struct {
    int corners[3], neighbors[3];
    vec3 normal;
    int outside; /* the first of a list of points, or -1 */
    bool gone;
} Face;

typedef struct {
    int items[MOST_POINTS], count;
} List;

typedef struct {
    vec3 points[MOST_POINTS];
    int next_outside[MOST_POINTS], point_count;
    Face faces[MOST_FACES];
    int face_count;
    int waiting[MOST_FACES], waiting_count; /* faces, in the order in which they got a point */
    List orphans;                           /* points whose face has gone */
    bool overflowed;
} Hull;

static vec3 normal_of(const Hull *hull, int a, int b, int c)
{
    vec3 normal = cross_product(minus(hull->points[b], hull->points[a]),
                                minus(hull->points[c], hull->points[a]));
    return scaled(normal, 1 / length_of(normal));
}

static double height_over(const Hull *hull, const Face *face, int point)
{
    return dot(face->normal, minus(hull->points[point], hull->points[face->corners[0]]));
}

static void add_face(Hull *hull, int a, int b, int c)
{
    if (hull->face_count == MOST_FACES)
        hull->overflowed = true;
    else
        hull->faces[hull->face_count++] = (Face){{a, b, c},
                                                 {0},
                                                 normal_of(hull, a, b, c),
                                                 -1,
                                                 false};
}

/* The edge that ends at this point, or -1. */
static int edge_to(const Face *face, int point)
{
    return face->corners[0] == point     ? 0
           : face->corners[1] == point   ? 1
             : face->corners[2] == point ? 2
                                         : -1;
}

static int start_of(const Face *face, int edge)
{
    return face->corners[(edge + 2) % 3];
}

static void link_if_adjacent(Hull *hull, int first, int second)
{
    Face *one = &hull->faces[first], *other = &hull->faces[second];
    for (int edge = 0; edge < 3; edge++) {
        int back = edge_to(other, start_of(one, edge));
        if (back >= 0 && start_of(other, back) == one->corners[edge]) {
            one->neighbors[edge] = second;
            other->neighbors[back] = first;
        }
    }
}

static void link_from(Hull *hull, int first)
{
    for (int i = first; i < hull->face_count; i++)
        for (int j = first; j < i; j++)
            link_if_adjacent(hull, i, j);
}

/* Gives the point to the face from `first` on that it is furthest outside, or to one `enough`. */
static void assign(Hull *hull, int point, int first, double enough)
{
    int best = -1;
    double most = TOLERANCE;
    for (int i = first; i < hull->face_count && most <= enough; i++)
        if (height_over(hull, &hull->faces[i], point) > most) {
            most = height_over(hull, &hull->faces[i], point);
            best = i;
        }
    if (best < 0)
        return;
    if (hull->faces[best].outside < 0)
        hull->waiting[hull->waiting_count++] = best;
    hull->next_outside[point] = hull->faces[best].outside;
    hull->faces[best].outside = point;
}

/* The three far sites, the site furthest from the line between two of them, and their faces. */
static void begin(Hull *hull)
{
    int sites = hull->point_count - FAR_SITES, left = sites, upper = sites + 1, lower = sites + 2;
    vec3 line = minus(hull->points[left], hull->points[upper]);
    int top = 0;
    double most = 0;
    for (int i = 0; i < sites; i++) {
        double distance = length_of(cross_product(line,
                                                  minus(hull->points[i], hull->points[upper])));
        top = distance > most ? i : top;
        most = r_max(distance, most);
    }
    add_face(hull, upper, left, top);
    add_face(hull, lower, left, upper);
    add_face(hull, lower, top, left);
    add_face(hull, lower, upper, top);
    link_from(hull, 0);
    for (int i = 0; i < sites; i++)
        if (i != top)
            assign(hull, i, 0, INFINITY);
}

/* Takes away the faces that the eye sees, from this edge of one on, and joins the rim to the eye.
 */
static void carve(Hull *hull, int eye, Face *face, int first_edge)
{
    face->gone = true;
    for (int point = face->outside; point >= 0; point = hull->next_outside[point])
        if (point != eye)
            hull->orphans.items[hull->orphans.count++] = point;
    for (int k = 0; k < 3 && !hull->overflowed; k++) {
        int edge = (first_edge + k) % 3, index = face->neighbors[edge];
        Face *beyond = &hull->faces[index];
        if (beyond->gone)
            continue;
        if (height_over(hull, beyond, eye) > TOLERANCE) {
            carve(hull, eye, beyond, edge_to(beyond, start_of(face, edge)) + 1);
        } else {
            add_face(hull, eye, start_of(face, edge), face->corners[edge]);
            link_if_adjacent(hull, hull->face_count - 1, index);
        }
    }
}

static void wrap(Hull *hull)
{
    begin(hull);
    for (int turn = 0; turn < hull->waiting_count && !hull->overflowed; turn++) {
        Face *face = &hull->faces[hull->waiting[turn]];
        if (face->gone)
            continue;
        int eye = face->outside, first_new = hull->face_count;
        for (int point = eye; point >= 0; point = hull->next_outside[point])
            eye = height_over(hull, face, point) > height_over(hull, face, eye) ? point : eye;
        hull->orphans.count = 0;
        carve(hull, eye, face, 0);
        link_from(hull, first_new);
        for (int i = 0; i < hull->orphans.count; i++)
            assign(hull, hull->orphans.items[i], first_new, 1000 * TOLERANCE);
    }
}

/* As JWildfire keeps its places. The colour of an outer cell is the fraction of a vast area.
 * Volatile, since gcc 12 at -O2 joins the two roundings into a vector and then drops them. */
static vec3 in_single(double x, double y)
{
    volatile float rounded[] = {(float)x, (float)y};
    return xyz((double)rounded[0], (double)rounded[1], 0);
}

/* The centre of the circle through the face's sites. */
static vec3 corner_of(const Face *face)
{
    return in_single(face->normal.x / (2 * face->normal.z), face->normal.y / (2 * face->normal.z));
}

/* All but the one between the far sites, which closes the hull from below. */
static bool is_corner(const Face *face)
{
    return !face->gone && face->normal.z > 0;
}

/* For each face, toward its older neighbours, the oldest first. */
static void add_outlines(Table *table, const Hull *hull, double color)
{
    for (int i = 0; i < hull->face_count; i++) {
        const Face *face = &hull->faces[i];
        for (int last = -1; is_corner(face);) {
            int next = i;
            for (int edge = 0; edge < 3; edge++)
                if (face->neighbors[edge] > last && face->neighbors[edge] < next)
                    next = face->neighbors[edge];
            if (next == i)
                break;
            vec3 from = corner_of(face), to = corner_of(&hull->faces[next]);
            if (is_corner(&hull->faces[next]))
                SKETCH_ROW(table, from.x, from.y, to.x, to.y, to.x, to.y, color, 1);
            last = next;
        }
    }
}

/* From the site's oldest face, toward the older of its two neighbours. Returns their count. */
static int trace_cell(const Hull *hull, int site, vec3 corners[MOST_POINTS])
{
    int first = 0, count = 0;
    while (first < hull->face_count &&
           (hull->faces[first].gone || edge_to(&hull->faces[first], site) < 0))
        first++;
    if (first == hull->face_count)
        return 0;
    const Face *face = &hull->faces[first];
    int edge = edge_to(face, site), way = face->neighbors[(edge + 1) % 3] < face->neighbors[edge];
    do {
        corners[count++] = corner_of(face);
        face = &hull->faces[face->neighbors[(edge + way) % 3]];
        edge = edge_to(face, site);
    } while (face != &hull->faces[first] && edge >= 0 && count < MOST_POINTS);
    return count;
}

static void add_cell(Table *table, const Hull *hull, int site, VoronoiColoring coloring)
{
    vec3 corners[MOST_POINTS];
    int count = trace_cell(hull, site, corners);
    double area = 0;
    for (int i = 0; i < count; i++)
        area += cross_product(corners[i], corners[(i + 1) % count]).z / 2;
    for (int i = 0; area <= 0 && i < count / 2; i++) {
        vec3 swapped = corners[i];
        corners[i] = corners[count - 1 - i];
        corners[count - 1 - i] = swapped;
    }
    JavaRandom random = java_random(r_to_int(area));
    double color = coloring == VORONOI_BY_AREA ? r_fmod(1 + area, 1)
                                               : (double)site / (hull->point_count - FAR_SITES);
    /* Goes round and round, cutting off every other corner. */
    for (int at = 0; count >= 3; count--) {
        vec3 a = corners[(at + count - 1) % count], b = corners[at], c = corners[(at + 1) % count];
        color = coloring == VORONOI_AT_RANDOM ? java_unit(&random) : color;
        SKETCH_ROW(table, a.x, a.y, b.x, b.y, c.x, c.y, color, 0);
        memmove(corners + at, corners + at + 1, (size_t)(count - 1 - at) * sizeof *corners);
        at = (at % (count - 1) + 1) % (count - 1);
    }
}

void voronoi_draw(Table *table, const vec3 *sites, int count, VoronoiStyle style)
{
    static const vec3 FAR[FAR_SITES] = {{-8000, 0, 0}, {8000, 8000, 0}, {8000, -8000, 0}};
    Hull *hull = calloc(1, sizeof *hull);
    if (!hull) {
        table_fail(table, "out of memory for its cells");
        return;
    }
    hull->point_count = count + FAR_SITES;
    for (int i = 0; i < hull->point_count; i++) {
        vec3 site = i < count ? in_single(sites[i].x, sites[i].y) : FAR[i - count];
        hull->points[i] = xyz(site.x, site.y, -norm2(site));
    }
    wrap(hull);
    if (hull->overflowed)
        table_fail(table, "its points lie too nearly in a row");
    if (style.outlined)
        add_outlines(table, hull, style.outline_color);
    for (int site = 0; style.filled && !hull->overflowed && site < count; site++)
        add_cell(table, hull, site, style.coloring);
    free(hull);
}
