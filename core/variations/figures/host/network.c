#include "variations/figures/host/network.h"

#include "base/array.h"

static bool is_share(double share)
{
    return share >= -SPOT_TOLERANCE && share <= 1 + SPOT_TOLERANCE;
}

bool segments_cross(Segment a, Segment b, Spot *crossing)
{
    Spot along_a = a.to - a.from, along_b = b.to - b.from, between = b.from - a.from;
    double skew = spot_cross(along_a, along_b);
    if (fabs(skew) < SPOT_TOLERANCE)
        return false;
    double share = spot_cross(between, along_b) / skew;
    if (!is_share(share) || !is_share(spot_cross(between, along_a) / skew))
        return false;
    *crossing = a.from + share * along_a;
    return true;
}

void network_add(Network *network, Spot from, Spot to, int group)
{
    Segment *grown = array_grow(network->segments, network->count, sizeof *grown);
    if (!grown) {
        table_fail(network->table, "out of memory for its table");
        return;
    }
    network->segments = grown;
    grown[network->count++] = (Segment){from, to, group};
}

void network_release(Network *network)
{
    free(network->segments);
    free(network->ends);
    *network = (Network){.table = network->table};
}

static void cut_at(Network *network, int index, Spot place)
{
    Segment whole = network->segments[index];
    if (spots_meet(place, whole.from) || spots_meet(place, whole.to))
        return;
    network->segments[index].to = place;
    network_add(network, place, whole.to, whole.group);
}

void network_cut(Network *network)
{
    for (int i = 0; i < network->count; i++) {
        for (int k = 0; k < i; k++) {
            Segment a = network->segments[i], b = network->segments[k];
            Spot crossing;
            if (a.group != b.group && segments_cross(a, b, &crossing)) {
                cut_at(network, i, crossing);
                cut_at(network, k, crossing);
            }
        }
    }
}

static int compare_loosely(double a, double b)
{
    return fabs(a - b) < SPOT_TOLERANCE ? 0 : a < b ? -1 : 1;
}

static int compare_segments(const void *first, const void *second)
{
    const Segment *a = first, *b = second;
    int order = compare_loosely(fmin(creal(a->from), creal(a->to)),
                                fmin(creal(b->from), creal(b->to)));
    order = order ? order : compare_loosely(cimag(b->from + b->to), cimag(a->from + a->to));
    return order ? order : compare_loosely(creal(a->from + a->to), creal(b->from + b->to));
}

/* Links the ends that meet in the place of `first`, which is the lowest of them. */
static void link_about(Network *network, int first)
{
    End *ends = network->ends;
    Spot place = end_place(network, first);
    ends[first] = (End){first, first, 1};
    for (int end = first + 1; end < 2 * network->count; end++) {
        if (ends[end].degree > 0 || !spots_meet(end_place(network, end), place))
            continue;
        Spot behind = -end_direction(network, first);
        double angle = carg(end_direction(network, end) / behind);
        int right = first;
        while (ends[right].left != first &&
               carg(end_direction(network, ends[right].left) / behind) < angle)
            right = ends[right].left;
        ends[end] = (End){ends[right].left, right, 1};
        ends[ends[right].left].right = end;
        ends[right].left = end;
        ends[first].degree++;
    }
    for (int end = ends[first].left; end != first; end = ends[end].left)
        ends[end].degree = ends[first].degree;
}

bool network_join(Network *network)
{
    network->ends = calloc(2 * (size_t)network->count + 1, sizeof *network->ends);
    if (!network->ends)
        return table_fail(network->table, "out of memory for its table");
    if (network->count > 0)
        qsort(network->segments, (size_t)network->count, sizeof(Segment), compare_segments);
    for (int end = 0; end < 2 * network->count; end++)
        if (network->ends[end].degree == 0)
            link_about(network, end);
    return !*network->table->fault;
}
