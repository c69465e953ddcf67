#include "flame/xml/jwildfire_tracks.h"

#include "flame/xml/field_text.h"
#include "flame/xml/jwildfire_names.h"

#include <strings.h>

enum { MOST_PARENTS = 16 };

static Attribute *take_part(Element *element, const char *prefix, const char *part)
{
    Attribute *attribute = jwildfire_find_part(element, prefix, part);
    if (attribute)
        attribute->is_taken = true;
    return attribute;
}

static double number_of(Element *element, const char *prefix, const char *part)
{
    Attribute *attribute = take_part(element, prefix, part);
    double number = 0;
    if (attribute)
        attribute_number(element, attribute, &number);
    return number;
}

static bool read_points(Element *element, const char *prefix, int target, Tracks *tracks)
{
    double count = number_of(element, prefix, "point_count");
    if (count < 0 || count > element->count)
        return report_error(element->report, element->line,
                            "%s_point_count is %g, but it has fewer points", prefix, count);
    Track *track = tracks_add(tracks, target, (int)count);
    if (!track)
        return report_out_of_memory(element->report);
    Attribute *interpolation = take_part(element, prefix, "interpolation");
    int word = interpolation ? element_word(element, interpolation->name, INTERPOLATION_NAMES) : -1;
    track->interpolation = word >= 0 ? (Interpolation)word : ENVELOPE_SPLINE;
    for (int i = 0; i < 2 * track->count; i++) {
        char part[16];
        snprintf(part, sizeof part, "%c%d", i < track->count ? 'x' : 'y', i % track->count);
        track->numbers[i] = number_of(element, prefix, part);
    }
    return true;
}

static void read_track(Element *element, const char *prefix, int target, Tracks *tracks)
{
    Attribute *enabled = jwildfire_find_part(element, prefix, "enabled");
    if (!enabled || strcasecmp(enabled->value, "false") == 0)
        return; /* such a curve is left over, with all its parts */
    enabled->is_taken = true;
    if (strcasecmp(enabled->value, "true") != 0)
        return;
    for (int parents = 0; prefix && read_points(element, prefix, target, tracks); parents++) {
        const Attribute *parent = take_part(element, prefix, "parent_curve");
        if (parent && parents == MOST_PARENTS) {
            report_error(element->report, element->line,
                         "a motion curve is over the limit of %d parents", MOST_PARENTS);
            return;
        }
        prefix = parent ? parent->value : NULL;
        if (prefix)
            take_part(element, prefix, "enabled");
    }
}

void read_tracks(Element *element, TrackTargets targets, Tracks *tracks)
{
    for (int target = 0; targets.rows[target].name; target++) {
        char prefix[NAME_SIZE];
        snprintf(prefix, sizeof prefix, "%sCurve", targets.rows[target].name);
        if (field_named(targets.fields, targets.rows[target].field))
            read_track(element, prefix, target, tracks);
    }
}

static void spell_prefix(const char *use_name, const Variation *variation, int target,
                         char prefix[NAME_SIZE])
{
    snprintf(prefix, NAME_SIZE, "%.200s_%.100s", use_name,
             target == TRACK_OF_WEIGHT ? "amountCurve" : jwildfire_param_name(variation, target));
}

void read_use_tracks(Element *element, const char *use_name, VariationUse *use)
{
    for (int target = TRACK_OF_WEIGHT; target < use->variation->param_count; target++) {
        char prefix[NAME_SIZE];
        spell_prefix(use_name, use->variation, target, prefix);
        read_track(element, prefix, target, &use->tracks);
    }
}

/* From a track's values to those that are written. */
typedef struct {
    double factor, offset;
} Shift;

/* Rounding must not shift a track again each time that it is written. */
static Shift shift_between(double value, double wanted, bool is_factor)
{
    if (fabs(wanted - value) <= 1e-9 * (fabs(wanted) + !is_factor))
        return (Shift){1, 0};
    return is_factor && value != 0 ? (Shift){wanted / value, 0} : (Shift){1, wanted - value};
}

static void write_points(FILE *out, const char *prefix, const Track *track, Shift shift)
{
    fprintf(out, " %s_enabled=\"true\" %s_interpolation=\"%s\" %s_point_count=\"%d\"", prefix,
            prefix, INTERPOLATION_NAMES[track->interpolation], prefix, track->count);
    for (int i = 0; i < track->count; i++) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "%.400s_x%d", prefix, i);
        write_numbers(out, name, &track->numbers[i], 1);
        snprintf(name, sizeof name, "%.400s_y%d", prefix, i);
        write_numbers(out, name,
                      &(double){track->numbers[track->count + i] * shift.factor + shift.offset}, 1);
    }
}

static void write_track(FILE *out, const char *prefix, const Tracks *tracks, int first, Shift shift)
{
    char own[2 * NAME_SIZE];
    snprintf(own, sizeof own, "%s", prefix);
    write_points(out, own, &tracks->items[first], shift);
    for (int i = first + 1; i < tracks->count && !tracks_begin_at(tracks, i); i++) {
        fprintf(out, " %s_parent_curve=", own);
        snprintf(own, sizeof own, "%s_parent%d", prefix, i - first);
        fprintf(out, "\"%s\"", own);
        write_points(out, own, &tracks->items[i], (Shift){shift.factor, 0});
    }
}

void write_tracks(FILE *out, TrackTargets targets, const Tracks *tracks, const void *record,
                  double frame)
{
    for (int i = 0; i < tracks->count; i++) {
        if (!tracks_begin_at(tracks, i))
            continue;
        const TrackTarget *target = &targets.rows[tracks->items[i].target];
        double value = tracks_value(tracks, i, frame);
        double wanted = track_value_wanted(targets, tracks->items[i].target, record, value);
        char prefix[NAME_SIZE];
        snprintf(prefix, sizeof prefix, "%sCurve", target->name);
        write_track(
            out, prefix, tracks, i,
            shift_between(value, wanted, target->unit == AS_SCALE || target->unit == AS_ZOOM));
    }
}

void write_use_tracks(FILE *out, const char *use_name, const VariationUse *use, double frame)
{
    for (int i = 0; i < use->tracks.count; i++) {
        if (!tracks_begin_at(&use->tracks, i))
            continue;
        int target = use->tracks.items[i].target;
        double wanted = target == TRACK_OF_WEIGHT ? use->weight : use->params[target];
        char prefix[NAME_SIZE];
        spell_prefix(use_name, use->variation, target, prefix);
        write_track(out, prefix, &use->tracks, i,
                    shift_between(tracks_value(&use->tracks, i, frame), wanted, false));
    }
}
