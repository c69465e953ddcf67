/* How the flame on view is chosen and handed to the painter. */
#include "viewer.h"

#include "basics.h"
#include "message.h"
#include "timeline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cuflame_flame *viewer_copy_flame(const Viewer *viewer)
{
    const Timeline *timeline = &viewer->timeline;
    if (timeline->animation)
        return cuflame_animation_flame(timeline->animation, timeline->time, NULL);
    const cuflame_flame *flame = library_flame(&viewer->library, viewer->place);
    return flame ? copy_flame(flame) : NULL;
}

void viewer_refresh(Viewer *viewer, Change change)
{
    cuflame_flame *flame = viewer_copy_flame(viewer);
    if (flame) {
        cuflame_camera *camera = cuflame_flame_camera(flame);
        *camera = camera_fitted(*camera, viewer->size.x, viewer->size.y);
    }
    painter_show(&viewer->painter, flame, change);
    viewer->redraw = true;
}

void viewer_go(Viewer *viewer, Place place)
{
    if (viewer->file_problem[0]) {
        /* The save that was turned down may be good for another of its flames. */
        viewer->library.sources[viewer->place.source].stamp = (struct stat){0};
        viewer->file_problem[0] = '\0';
    }
    viewer->place = place;
    viewer->history.last_edit_at = 0;
    viewer->notice.until = 0;
    viewer->painter.draft_precision = CUFLAME_PRECISION_AUTO;
    timeline_follow(viewer);
    viewer_refresh(viewer, CHANGE_SUBJECT);

    char title[256];
    SDL_utf8strlcpy(title, library_name(&viewer->library, place), 200);
    SDL_strlcat(title, " - cuflame", sizeof title);
    SDL_SetWindowTitle(viewer->window, title);

    const cuflame_entry *entry = library_entry(&viewer->library, place);
    if (entry->flame && entry->warning_count > 0)
        viewer_notice(viewer, NOTICE_WARNING, "%s%s", entry->warnings[0],
                      entry->warning_count > 1 ? " (cuflame check lists more)" : "");
}

Place viewer_add(Viewer *viewer, Source source)
{
    source.origin = viewer->place;
    viewer->recovery.is_stale |= source.is_only_here;
    return library_add(&viewer->library, source);
}

bool viewer_keep(Viewer *viewer, const cuflame_flame *flame, const char *title, Place *place)
{
    cuflame_error error;
    char *xml = cuflame_flame_to_xml(flame, &error);
    cuflame_pack *pack = xml ? cuflame_pack_parse(xml, strlen(xml), NULL, &error) : NULL;
    free(xml);
    if (!pack) {
        viewer_notice(viewer, NOTICE_ERROR, "%s", error.message);
        return false;
    }
    *place =
        viewer_add(viewer, (Source){.title = copy_text(title), .pack = pack, .is_only_here = true});
    return true;
}

bool viewer_adopt(Viewer *viewer, const cuflame_flame *flame, const char *title)
{
    Place place;
    bool kept = viewer_keep(viewer, flame, title, &place);
    if (kept)
        viewer_go(viewer, place);
    return kept;
}

void viewer_notice(Viewer *viewer, NoticeKind kind, const char *format, ...)
{
    static const double SECONDS[] = {
        [NOTICE_HINT] = 1.6, [NOTICE_NEWS] = 3.5, [NOTICE_WARNING] = 6, [NOTICE_ERROR] = 8};
    Notice *notice = &viewer->notice;
    notice->kind = kind;
    notice->until = seconds_now() + SECONDS[kind];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    if (kind == NOTICE_ERROR)
        message("%s", notice->text);
    viewer->redraw = true;
}
