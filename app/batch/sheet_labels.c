#include "sheet_labels.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>

/* A lone sweep of up to so many reads best in one row. A grid may be much wider. */
enum { LONGEST_ROW = 8, WIDEST_GRID = 256 };

/* Whether the sheet gets every variant of every flame, so that its rows stay in step. */
static bool has_whole_sets(const Batch *batch)
{
    for (size_t i = 0; i < batch->assignments.count; i++)
        if (!batch->assignments.items[i].variant.among)
            return false;
    return batch->assignments.count > 0 && batch->share_size == batch->assignments.count;
}

static Strings labels_along(Variant variant, int axis, int stride)
{
    Strings labels = {0};
    for (int place = 0; place < variant.among->axes[axis].count; place++) {
        variant.step = place * stride;
        strings_add(&labels, variant_value_text(&variant, axis));
    }
    return labels;
}

static const char *title_of(const Axis *axis)
{
    return axis->is_of_palettes ? "palette" : axis->path;
}

static SheetLegend legend_of(const Batch *batch)
{
    const Variants *variants = &batch->settings.variants;
    if (variants->axis_count == 0)
        return (SheetLegend){0};
    int last = variants->axis_count - 1, columns = variants->axes[last].count;
    const char *down = title_of(&variants->axes[0]), *across = title_of(&variants->axes[last]);
    if (!has_whole_sets(batch) || columns > (last > 0 ? WIDEST_GRID : LONGEST_ROW))
        return (SheetLegend){.heading = last > 0 ? format_text("%s, %s", down, across)
                                                 : copy_text(across)};
    Variant first = batch->assignments.items[0].variant;
    if (last == 0)
        return (SheetLegend){copy_text(across), .columns = labels_along(first, 0, 1)};
    return (SheetLegend){format_text("down: %s   across: %s", down, across),
                         labels_along(first, 1, 1), labels_along(first, 0, columns)};
}

ContactSheet *sheet_for_batch(const Batch *batch)
{
    return contact_sheet_new_with(batch->share_size, legend_of(batch));
}

static char *place_of(const Assignment *assignment)
{
    return assignment->is_frame    ? format_text("frame %d", assignment->frame)
           : assignment->index < 0 ? copy_text(basename(assignment->file))
           : strcmp(assignment->file, "-") == 0
               ? format_text("#%d", assignment->index)
               : format_text("#%d %s", assignment->index, basename(assignment->file));
}

void sheet_add_result(ContactSheet *sheet, const Result *result)
{
    const Assignment *assignment = result->assignment;
    char *place = place_of(assignment),
         *title = assignment->variant.among ? variant_label(&assignment->variant, false)
                                            : copy_text(assignment->name ? assignment->name : "");
    char *subtitle = assignment->variant.among
                         ? format_text("step %d, %s", assignment->variant.step, place)
                         : copy_text(place);
    contact_sheet_add(
        sheet, result->thumbnail ? cuflame_result_image(result->thumbnail) : result_image(result),
        title, subtitle);
    free(subtitle);
    free(title);
    free(place);
}
