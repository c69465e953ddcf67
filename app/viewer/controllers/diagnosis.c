/* Analyses the layer that is being edited. */
#include "diagnosis.h"

#include "allocation.h"
#include "clock.h"

#include <stdlib.h>

static const double PAUSE_SECONDS = 0.3;
/* Sound flames lose a point now and then, as at the pole of a `spherical`. */
static const double MOST_ESCAPES = 0.02;

typedef struct {
    Task base;
    cuflame_flame *flame;
    cuflame_analysis *analysis;
    cuflame_blank blank;
} AnalysisTask;

static bool analyze(void *user, cuflame_device *device, cuflame_error *error)
{
    AnalysisTask *task = user;
    task->analysis = cuflame_flame_analyze(device, task->flame, error);
    return task->analysis != NULL;
}

static bool run_task(Task *base)
{
    AnalysisTask *task = (AnalysisTask *)base;
    return !base->cancelled &&
           cuflame_flame_explain_blank(task->flame, NULL, &task->blank, &base->error) &&
           cuflame_device_choice_use(worker_devices(base->worker), analyze, task, &base->error);
}

static void finish_task(Task *base)
{
    AnalysisTask *task = (AnalysisTask *)base;
    Diagnosis *diagnosis = base->user;
    cuflame_analysis_free(diagnosis->analysis);
    diagnosis->analysis = task->analysis;
    diagnosis->diverges = task->blank.reason == CUFLAME_BLANK_DIVERGING ||
                          (task->analysis && task->analysis->escapes > MOST_ESCAPES);
    diagnosis->is_running = false;
    cuflame_flame_free(task->flame);
}

bool diagnosis_is_current(const Diagnosis *diagnosis)
{
    const Editor *editor = diagnosis->editor;
    return !diagnosis->is_running && diagnosis->subject == editor->view->live.subject &&
           diagnosis->layer == editor->chosen.xform.layer;
}

bool diagnosis_update(Diagnosis *diagnosis)
{
    const Editor *editor = diagnosis->editor;
    FlameView *view = editor->view;
    if (!editor->is_open || !editor_flame(editor) || diagnosis->is_running ||
        diagnosis_is_current(diagnosis))
        return false;
    if (seconds_now() < view->live.changed_at + PAUSE_SECONDS)
        return true;
    diagnosis->subject = view->live.subject;
    diagnosis->layer = editor->chosen.xform.layer;
    diagnosis->is_running = true;
    AnalysisTask *task = allocated(malloc(sizeof *task));
    *task = (AnalysisTask){.base = {.run = run_task, .finish = finish_task, .user = diagnosis},
                           .flame = copy_layer_alone(editor_flame(editor), diagnosis->layer)};
    worker_submit(view->background_worker, &task->base);
    return false;
}

void diagnosis_release(Diagnosis *diagnosis)
{
    cuflame_analysis_free(diagnosis->analysis);
}

const cuflame_xform_analysis *diagnosis_of_chosen(const Diagnosis *diagnosis)
{
    const cuflame_analysis *analysis = diagnosis->analysis;
    XformId xform = diagnosis->editor->chosen.xform;
    if (!analysis)
        return NULL;
    if (xform.is_final)
        return xform.index == 0 ? analysis->final : NULL;
    return xform.index < analysis->xform_count ? &analysis->xforms[xform.index] : NULL;
}
