/* `flam3-animate`: the frames between the keys of one file. */
#include "allocation.h"
#include "making.h"

typedef struct {
    int64_t first, last;
} Span;

static bool check_frame_choice(const Settings *settings)
{
    int ways = settings->time.given + settings->frame.given +
               (settings->begin.given || settings->end.given);
    if (ways > 1)
        message("set only one of: time, frame, or begin and end");
    return ways <= 1;
}

static Span frames_chosen(const Settings *settings, cuflame_frames all)
{
    Number only = settings->time.given ? settings->time : settings->frame;
    if (only.given)
        return (Span){(int64_t)only.value, (int64_t)only.value};
    int64_t first = settings->begin.given ? (int64_t)settings->begin.value : all.first;
    int64_t last = all.first + all.count - 1;
    if (settings->end.given)
        return (Span){first, (int64_t)settings->end.value};
    return (Span){first, last > first ? last : first};
}

/* NULL after a message. */
static cuflame_animation *animate_keys(Session *session)
{
    int count = cuflame_pack_count(session->pack);
    const cuflame_flame **keys = allocated(calloc((size_t)count, sizeof(cuflame_flame *)));
    bool whole = true;
    for (int i = 0; i < count; i++) {
        keys[i] = session_take_flame(session, i);
        whole = whole && keys[i];
    }
    cuflame_error error;
    cuflame_animation *animation =
        whole ? cuflame_animation_new(CUFLAME_ANIMATE_KEYS, keys, count, 0, &error) : NULL;
    if (whole && !animation)
        message("%s", error.message);
    free(keys);
    return animation;
}

static bool make_frame(Session *session, const cuflame_animation *animation, int time)
{
    cuflame_error error;
    cuflame_flame *flame = cuflame_animation_flame(animation, time, &error);
    if (!flame) {
        message("frame %d: %s", time, error.message);
        return false;
    }
    char *path = rendition_path(&session->settings, time);
    bool made = rendition_make(
        session, (Rendition){.path = path, .flame = flame, .animation = animation, .time = time});
    free(path);
    cuflame_flame_free(flame);
    return made;
}

/* Stops at the first that fails, so that a stream never has a gap. */
static bool make_frames(Session *session, const cuflame_animation *animation)
{
    Span span = frames_chosen(&session->settings, cuflame_animation_frames(animation));
    int64_t step = (int64_t)session->settings.dtime.value;
    for (int64_t time = span.first; time <= span.last; time += step)
        if (!make_frame(session, animation, (int)time))
            return false;
    return true;
}

int main(int argc, char **argv)
{
    (void)argv;
    Session session = session_open(FLAM3_ANIMATE, argc);
    cuflame_animation *animation =
        check_frame_choice(&session.settings) ? animate_keys(&session) : NULL;
    bool all_made = animation && make_frames(&session, animation);
    cuflame_animation_free(animation);
    return session_close(&session, all_made);
}
