/* The viewer's saved picture, when a GPU fails between two strips. See tests/failing_gpu. */
#include "allocation.h"
#include "documents.h"
#include "draft.h"
#include "export_task.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A PPM of the tests' flame fits, and so it does into a pipe that nobody reads yet. */
enum { PICTURE_ROOM = 8192 };

typedef struct {
    char bytes[PICTURE_ROOM];
    size_t size;
} Bytes;

/* The linker's --wrap sends the export's call here, as if the device had little memory. */
void set_strips(cuflame_request *request, int count) __asm__("__wrap_cuflame_request_set_strips");
void set_real_strips(cuflame_request *request,
                     int count) __asm__("__real_cuflame_request_set_strips");

void set_strips(cuflame_request *request, int count)
{
    set_real_strips(request, 4 * count);
}

static void keep_outcome(Task *base)
{
    ExportTask *task = (ExportTask *)base;
    *(bool *)base->user = base->succeeded;
    cuflame_flame_free(task->flame);
    free(task->path);
    free(task->draft);
}

static bool export_to(const char *path, const char *device)
{
    bool succeeded = false;
    const RenderSettings settings = {.device = device, .threads = 1};
    ExportTask *task = allocated(malloc(sizeof *task));
    *task = (ExportTask){
        .base = {.run = export_task_run, .finish = keep_outcome, .user = &succeeded},
        .flame = document_copy_selected(open_document(FLAME("Dawn", "scale='12' quality='5'"))),
        .settings = settings,
        .width = 64,
        .height = 40,
        .write_options.format = CUFLAME_FILE_PPM,
        .path = copy_text(path),
        .draft = draft_path(path),
    };
    Worker *worker = worker_new_lazy(&settings);
    worker_submit(worker, &task->base);
    while (!worker_collect(worker))
        SDL_Delay(1);
    worker_free(worker);
    return succeeded;
}

static Bytes read_and_close(FILE *file)
{
    assert_non_null(file);
    Bytes read;
    read.size = fread(read.bytes, 1, sizeof read.bytes, file);
    fclose(file);
    return read;
}

static Bytes export_to_pipe(const char *device)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    assert_true(export_to(path, device));
    close(ends[1]);
    return read_and_close(fdopen(ends[0], "r"));
}

static void assert_picture_of_cpu(const Bytes *picture)
{
    Bytes expected = export_to_pipe("cpu");
    assert_in_range(expected.size, 64 * 40 * 3, PICTURE_ROOM - 1);
    assert_int_equal(picture->size, expected.size);
    assert_memory_equal(picture->bytes, expected.bytes, expected.size);
}

TEST(pipe_gets_the_missing_rows_from_the_cpu)
{
    Bytes picture = export_to_pipe("auto");
    assert_picture_of_cpu(&picture);
}

TEST(file_is_begun_again_and_a_named_gpu_leaves_none)
{
    char folder[] = "/tmp/cuflame-export-XXXXXX", path[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/Dawn.ppm", folder);
    assert_false(export_to(path, "cuda"));
    assert_true(export_to(path, "auto"));
    Bytes picture = read_and_close(fopen(path, "r"));
    assert_picture_of_cpu(&picture);
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0);
}

int main(void)
{
    setenv("FAULT", "develop 3", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pipe_gets_the_missing_rows_from_the_cpu),
        cmocka_unit_test(file_is_begun_again_and_a_named_gpu_leaves_none),
    };
    return cmocka_run_group_tests(tests, NULL, close_document);
}
