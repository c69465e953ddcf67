#include "variations/figures/host/star_inference.h"

enum { MOST_RAYS = 4 * OUTLINE_MOST_CORNERS, UNPAIRED = -1 };

/* A line of a neighbour, going on into the tile. */
typedef struct {
    Spot start, direction;
} Ray;

typedef struct {
    Ray items[MOST_RAYS];
    int count;
    const Outline *outline;
} Rays;

/* How two rays meet, from the best way to the worst. Even ones have come equally far. */
typedef enum { EVEN_INSIDE, HEAD_ON, UNEVEN_INSIDE, EVEN_OUTSIDE, UNEVEN_OUTSIDE, NEVER } Rank;

typedef struct {
    Rank rank;
    double cost; /* within its rank */
    Spot place;
} Meeting;

static Segment side_of(const Outline *outline, int side)
{
    return (Segment){outline->corners[side], outline->corners[(side + 1) % outline->count], 0};
}

static bool is_inside(const Outline *outline, Spot place)
{
    double winding = 0;
    for (int i = 0; i < outline->count; i++)
        winding += carg((side_of(outline, i).to - place) * conj(outline->corners[i] - place));
    return fabs(winding) > M_PI;
}

static bool lies_on(Segment side, Spot place)
{
    Spot local = (place - side.from) / (side.to - side.from);
    return fabs(cimag(local)) < SPOT_TOLERANCE && creal(local) > SPOT_TOLERANCE &&
           creal(local) < 1 + SPOT_TOLERANCE;
}

/* In their order about the outline. */
static Rays rays_into(const Outline *outline, const Network *around)
{
    Rays rays = {.outline = outline};
    for (int i = 0; i < outline->count; i++) {
        Segment side = side_of(outline, i);
        int first = rays.count;
        for (int end = 0; end < 2 * around->count && rays.count < MOST_RAYS; end++) {
            if (!lies_on(side, end_place(around, end)))
                continue;
            Ray ray = {end_place(around, end), -end_direction(around, end)};
            int at = rays.count++;
            for (; at > first && spot_cross(rays.items[at - 1].direction, ray.direction) > 0; at--)
                rays.items[at] = rays.items[at - 1];
            rays.items[at] = ray;
        }
    }
    return rays;
}

static Meeting meeting_of(const Rays *rays, int one, int other)
{
    Ray a = rays->items[one], b = rays->items[other];
    Meeting meeting = {.rank = NEVER};
    if (spots_meet(a.start, b.start))
        return meeting;
    Spot across = spot_direction(a.start, b.start);
    if (spots_meet(a.direction, across) && spots_meet(b.direction, -across))
        return (Meeting){HEAD_ON, cabs(b.start - a.start), b.start};
    if (fabs(spot_cross(a.direction, b.direction)) < SPOT_TOLERANCE ||
        !segments_cross((Segment){a.start, a.start + 100 * a.direction, 0},
                        (Segment){b.start, b.start + 100 * b.direction, 0}, &meeting.place))
        return meeting;
    double way = cabs(meeting.place - a.start), other_way = cabs(meeting.place - b.start);
    if (fmin(way, other_way) < 100 * SPOT_TOLERANCE)
        return meeting;
    bool inside = is_inside(rays->outline, meeting.place);
    if (fabs(way - other_way) < SPOT_TOLERANCE)
        return (Meeting){inside ? EVEN_INSIDE : EVEN_OUTSIDE, way, meeting.place};
    return (Meeting){inside ? UNEVEN_INSIDE : UNEVEN_OUTSIDE, fabs(way - other_way), meeting.place};
}

static bool is_better(Meeting a, Meeting b)
{
    return a.rank != b.rank ? a.rank < b.rank : a.cost < b.cost - SPOT_TOLERANCE;
}

/* Each ray in turn, from `first` and by `step`, takes the best of those that are still free. */
static void pair_up(const Rays *rays, int first, int step, int partners[MOST_RAYS])
{
    int count = rays->count;
    for (int i = 0; i < count; i++)
        partners[i] = UNPAIRED;
    for (int turn = 0; turn < count; turn++) {
        int one = (first + count + step * turn) % count, chosen = UNPAIRED;
        Meeting best = {.rank = NEVER};
        for (int k = 0; k < count && partners[one] == UNPAIRED; k++) {
            int other = (first + count + step * k) % count;
            Meeting meeting = partners[other] == UNPAIRED ? meeting_of(rays, one, other) : best;
            if (meeting.rank != NEVER && is_better(meeting, best))
                best = meeting, chosen = other;
        }
        if (chosen != UNPAIRED)
            partners[one] = chosen, partners[chosen] = one;
    }
}

static bool has_one_pairing(const Rays *rays, const int partners[MOST_RAYS])
{
    for (int trial = 0; trial < 2 * rays->count; trial++) {
        int others[MOST_RAYS];
        pair_up(rays, trial / 2, trial % 2 ? -1 : 1, others);
        for (int i = 0; i < rays->count; i++)
            if (others[i] != partners[i])
                return false;
    }
    return true;
}

/* Each in a group of its own, since any two may cross. */
static void add_line(Network *lines, Spot from, Spot to)
{
    if (!spots_meet(from, to))
        network_add(lines, from, to, lines->count);
}

/* Two rays that meet no other go a little way, and a line joins their ends. */
static void bridge(Network *lines, const Outline *outline, Ray a, Ray b)
{
    double way = INFINITY;
    for (int i = 0; i < outline->count; i++)
        way = fmin(way, cabs(side_of(outline, i).to - outline->corners[i]) / 2);
    add_line(lines, a.start, a.start + way * a.direction);
    add_line(lines, a.start + way * a.direction, b.start + way * b.direction);
    add_line(lines, b.start + way * b.direction, b.start);
}

bool motif_inferred(Network *lines, const Outline *outline, const Network *around)
{
    Rays rays = rays_into(outline, around);
    int partners[MOST_RAYS], lone[2], lone_count = 0;
    pair_up(&rays, 0, 1, partners);
    for (int i = 0; i < rays.count; i++) {
        if (partners[i] == UNPAIRED) {
            lone[lone_count++ % 2] = i;
            continue;
        }
        Meeting meeting = meeting_of(&rays, i, partners[i]);
        if (meeting.rank != HEAD_ON || i < partners[i])
            add_line(lines, rays.items[i].start, meeting.place);
    }
    if (lone_count == 2)
        bridge(lines, outline, rays.items[lone[0]], rays.items[lone[1]]);
    return lone_count <= 2 && has_one_pairing(&rays, partners);
}
