#include "session.h"

#include "hash.h"
#include "interrupt.h"
#include "startup.h"

#include <math.h>

static RenderSettings render_settings(const Settings *settings)
{
    RenderSettings render = {.threads = (int)settings->nthreads.value,
                             .sampler = CUFLAME_SAMPLER_PLAIN};
    if (settings->isaac_seed)
        render.seed = (Seed){true, text_hash(settings->isaac_seed)};
    else if (settings->seed.given)
        render.seed = (Seed){true, (uint64_t)(int64_t)settings->seed.value};
    return render;
}

static void say_about(const Session *session, int index, const char *kind, const char *text)
{
    const char *name = index < 0 ? NULL : cuflame_pack_entry(session->pack, index)->name;
    char *label = flame_label(session->settings.in, index, name);
    message("%s: %s%s", label, kind, text);
    free(label);
}

Session session_open(Program program, int argc)
{
    program_start();
    if (argc > 1) {
        settings_print_help(program);
        exit(flush_results() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    Session session = {.settings = settings_read(program)};
    notices_silence(!session.settings.verbose.value);
    session.render = render_settings(&session.settings);
    session.devices = devices_open(&session.render);
    cuflame_error error;
    if (!cuflame_device_choice_describe(session.devices, &error))
        REFUSE("%s", error.message);

    cuflame_read_options lenient = {.ignore_unknown = true};
    unsigned replaced = session.settings.ss.given ? CUFLAME_REPLACE_SIZE : 0;
    session.pack = cuflame_pack_read_replacing(session.settings.in, &lenient, replaced, &error);
    if (!session.pack) {
        say_about(&session, -1, "", error.message);
        exit(session_close(&session, false));
    }
    interrupts_catch();
    return session;
}

int session_close(Session *session, bool all_made)
{
    cuflame_pack_free(session->pack);
    cuflame_device_choice_free(session->devices);
    return interrupted() ? EXIT_INTERRUPTED : all_made ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Like flam3, it rounds the size down and leaves the filters' radii alone. */
static void apply_settings(const Settings *settings, cuflame_flame *flame)
{
    cuflame_camera *camera = cuflame_flame_camera(flame);
    camera->width = (int)fmin(camera->width * settings->ss.value, 1e9);
    camera->height = (int)fmin(camera->height * settings->ss.value, 1e9);
    camera->scale *= settings->ss.value;
    if (settings->pixel_aspect.given)
        camera->pixel_aspect = settings->pixel_aspect.value;
    cuflame_flame_sampling(flame)->quality *= settings->qs.value;
    if (settings->earlyclip.given)
        cuflame_flame_tone(flame)->early_clip = settings->earlyclip.value != 0;
    if (settings->apo_palette.value)
        cuflame_flame_trim_palette(flame);
}

cuflame_flame *session_take_flame(Session *session, int index)
{
    const cuflame_entry *entry = cuflame_pack_entry(session->pack, index);
    for (int i = 0; i < entry->warning_count; i++)
        say_about(session, index, "warning: ", entry->warnings[i]);
    if (!entry->flame) {
        say_about(session, index, "", entry->error);
        return NULL;
    }
    apply_settings(&session->settings, entry->flame);
    cuflame_error error;
    if (cuflame_flame_validate(entry->flame, &error))
        return entry->flame;
    say_about(session, index, "", error.message);
    return NULL;
}
