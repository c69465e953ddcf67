/* Lists the numbers of a part, and of the parts within it. */
#include "base/error.h"
#include "edit/quote.h"
#include "edit/sources.h"
#include "edit/suggest.h"

typedef struct {
    cuflame_number_visitor visit;
    void *user;
    char lead[PATH_SIZE]; /* empty, or it ends in a full stop */
} Listing;

static bool hand_over(void *user, const Number *number)
{
    const Listing *listing = user;
    cuflame_number told = number->told;
    number_put_lead(&told, listing->lead, strlen(listing->lead));
    return listing->visit(listing->user, &told);
}

static Listing within(Listing listing, PartKind kind, int index)
{
    size_t length = strlen(listing.lead);
    snprintf(listing.lead + length, PATH_SIZE - length, kind == PART_PALETTE ? "%s." : "%s.%d.",
             PART_NAMES[kind], index);
    return listing;
}

static bool list_own(const Part *part, Listing listing)
{
    return sources_list(part, (Visitor){hand_over, &listing});
}

static bool list_part(const Part *part, const Listing *listing);

static bool list_row(const Part *part, PartKind kind, int first, const Listing *listing)
{
    for (int i = first; i < part_count(part, kind); i++) {
        const Part inner = part_at(part, kind, i);
        const Listing inside = within(*listing, kind, i);
        if (!list_part(&inner, &inside))
            return false;
    }
    return true;
}

/* In a whole flame, only the first layer's own fields have its name before them. */
static bool list_part(const Part *part, const Listing *listing)
{
    bool is_whole = part->kind == PART_FLAME;
    const Part first = is_whole ? part_at(part, PART_LAYER, 0) : *part;
    bool goes_on = list_own(part, *listing) &&
                   (!is_whole || list_own(&first, within(*listing, PART_LAYER, 0)));
    for (PartKind kind = PART_XFORM; goes_on && kind < PART_KINDS; kind++)
        goes_on = !part_holds(part, kind) || list_row(part, kind, 0, listing);
    return goes_on && (!is_whole || list_row(part, PART_LAYER, 1, listing));
}

bool cuflame_flame_list(const cuflame_flame *flame, const char *path, cuflame_number_visitor visit,
                        void *user, cuflame_error *error)
{
    Part part;
    Query query = {&part, path ? path : "", .error = error};
    if (!part_find(flame, query.path, &part, &query.name, error))
        return false;
    PartKind row = part_kind_named(&part, query.name);
    if (*query.name && row == PART_KINDS)
        return fail_for_part(&query);
    Listing listing = {visit, user, ""};
    int length = (int)(query.name - query.path);
    snprintf(listing.lead, sizeof listing.lead, "%.*s%s", length, query.path,
             length > 0 && !*query.name ? "." : "");
    if (*query.name)
        list_row(&part, row, 0, &listing);
    else
        list_part(&part, &listing);
    return true;
}
