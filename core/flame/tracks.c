#include "flame/tracks.h"

#include "flame/jwildfire_camera.h"
#include "flame/layers.h"

static double in_fields_unit(TrackUnit unit, double value)
{
    return unit == IN_DEGREES ? to_radians(value) : unit == AS_SYMMETRY ? (1 - value) / 2 : value;
}

static bool acts_on_map(TrackUnit unit)
{
    return unit == AS_TURN || unit == AS_STRETCH;
}

/* A track may leave the range that a flame must keep, as a spline does when it overshoots. */
static void set_within_range(const Field *field, void *record, int item, double number)
{
    field_set(field, record, item, clamp(number, field->range.low, field->range.high));
}

void tracks_apply(TrackTargets targets, const Tracks *tracks, void *record, double frame)
{
    for (int i = 0; i < tracks->count; i++) {
        const TrackTarget *target = &targets.rows[tracks->items[i].target];
        if (!tracks_begin_at(tracks, i) || acts_on_map(target->unit))
            continue;
        const Field *field = field_named(targets.fields, target->field);
        double number = in_fields_unit(target->unit, tracks_value(tracks, i, frame));
        if (target->unit == AS_ZOOM)
            number *= field_get(field, record, 0);
        set_within_range(field, record, target->item, number);
    }
}

double track_value_wanted(TrackTargets targets, int index, const void *record, double value)
{
    const TrackTarget *target = &targets.rows[index];
    const Field *field = field_named(targets.fields, target->field);
    double number = field_get(field, record, target->item);
    if (acts_on_map(target->unit) || (field->type == FIELD_INT && number == nearest_int(value)))
        return value;
    if (target->unit == AS_ZOOM)
        return exp2(((const Flame *)record)->camera.zoom);
    return target->unit == IN_DEGREES    ? to_degrees(number)
           : target->unit == AS_SYMMETRY ? 1 - 2 * number
                                         : number;
}

static void move_record(TrackTargets targets, const Tracks *tracks, void *record, double from,
                        double to)
{
    for (int i = 0; i < tracks->count; i++) {
        const TrackTarget *target = &targets.rows[tracks->items[i].target];
        if (!tracks_begin_at(tracks, i) || acts_on_map(target->unit))
            continue;
        const Field *field = field_named(targets.fields, target->field);
        double number = field_get(field, record, target->item);
        double before = in_fields_unit(target->unit, tracks_value(tracks, i, from));
        double after = in_fields_unit(target->unit, tracks_value(tracks, i, to));
        if (target->unit == AS_SCALE || target->unit == AS_ZOOM)
            number *= before != 0 ? after / before : 1;
        else
            number += after - (field->type == FIELD_INT ? round(before) : before);
        set_within_range(field, record, target->item, number);
    }
}

static double *number_in_use(VariationUse *use, int index)
{
    int target = use->tracks.items[index].target;
    return target == TRACK_OF_WEIGHT ? &use->weight : &use->params[target];
}

void use_apply_tracks(VariationUse *use, double frame)
{
    for (int i = 0; i < use->tracks.count; i++)
        if (tracks_begin_at(&use->tracks, i))
            *number_in_use(use, i) = tracks_value(&use->tracks, i, frame);
}

static void move_use(VariationUse *use, double from, double to)
{
    for (int i = 0; i < use->tracks.count; i++)
        if (tracks_begin_at(&use->tracks, i))
            *number_in_use(use, i) +=
                tracks_value(&use->tracks, i, to) - tracks_value(&use->tracks, i, from);
}

Affine xform_map(const Xform *xform, const Affine *member)
{
    Affine map = *member;
    for (int i = 0; i < xform->tracks.count; i++) {
        const TrackTarget *target = &XFORM_TARGETS.rows[xform->tracks.items[i].target];
        if (!tracks_begin_at(&xform->tracks, i) || !acts_on_map(target->unit) ||
            (const char *)xform + field_named(XFORM_FIELDS, target->field)->offset !=
                (const char *)member)
            continue;
        double value = tracks_value(&xform->tracks, i, xform->map_frame);
        double c = target->unit == AS_TURN ? cos(to_radians(value)) : value;
        double s = target->unit == AS_TURN ? sin(to_radians(value)) : 0;
        const double *m = map.m;
        map = (Affine){{c * m[0] + s * m[1], c * m[1] - s * m[0], c * m[2] + s * m[3],
                        c * m[3] - s * m[2], m[4], m[5]}};
    }
    return map;
}

static void move_xform(Xform *xform, double from, double to)
{
    move_record(XFORM_TARGETS, &xform->tracks, xform, from, to);
    xform->map_frame = to;
    for (int i = 0; i < xform->use_count; i++)
        move_use(&xform->uses[i], from, to);
}

static void turn_center(Flame *flame, double sense)
{
    PlanePoint center =
        jwildfire_turned(flame, flame->camera.center_x, flame->camera.center_y, sense);
    flame->camera.center_x = center.x;
    flame->camera.center_y = center.y;
}

void flame_move_to_frame(Flame *flame, double frame)
{
    if (flame->tracks.count > 0) {
        turn_center(flame, 1);
        move_record(FLAME_TARGETS, &flame->tracks, flame, flame->frame, frame);
        turn_center(flame, -1);
    }
    for (int i = 0; i < flame_layer_count(flame); i++) {
        Flame *layer = flame_layer(flame, i);
        move_record(LAYER_TARGETS, &layer->layer_tracks, layer, flame->frame, frame);
        for (int place = 0; place < flame_xforms_with_final(layer); place++)
            move_xform(flame_place(layer, place), flame->frame, frame);
    }
    flame->frame = nearest_int(frame);
}

static bool layer_has_tracks(const Flame *layer)
{
    int count = layer->layer_tracks.count;
    for (int place = 0; place < flame_xforms_with_final(layer); place++) {
        const Xform *xform = flame_xform(layer, place);
        count += xform->tracks.count;
        for (int i = 0; i < xform->use_count; i++)
            count += xform->uses[i].tracks.count;
    }
    return count > 0;
}

bool cuflame_flame_has_motion_curves(const Flame *flame)
{
    for (int i = 0; i < flame_layer_count(flame); i++)
        if (layer_has_tracks(flame_layer(flame, i)))
            return true;
    return flame->tracks.count > 0;
}
