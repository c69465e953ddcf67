#include "strip_output.h"

#include "allocation.h"
#include "draft.h"
#include "failure.h"
#include "interrupt.h"
#include "picture_file.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

void strip_output_close(StripOutput *output)
{
    cuflame_writer_free(output->writer);
    output->writer = NULL;
}

/* The file is begun with the first strip, so that a kill before it leaves nothing behind. */
static bool give_rows(StripOutput *output, const cuflame_image *rows, cuflame_error *error)
{
    const BatchSteps *steps = output->batch->steps;
    if (steps->take_rows)
        return steps->take_rows(steps->user, rows, error);
    result_note_exposure(output->result);
    if (!output->writer)
        output->writer = picture_open_writer(output->batch, output->result,
                                             output->result->assignment->output, error);
    return output->writer && cuflame_writer_add(output->writer, rows, error);
}

static bool take_strip(void *user, const cuflame_image *rows, cuflame_error *error)
{
    StripOutput *output = user;
    if (!output->wait_turn(output->user))
        return set_error(error, CUFLAME_IO_FAILED, "the output has failed");
    interrupts_await_reader(output->batch->is_streaming);
    bool given = give_rows(output, rows, error);
    interrupts_await_reader(false);
    if (!given)
        strip_output_close(output); /* on a full disk, the state may need the room */
    return given;
}

static void begin_again(void *user)
{
    strip_output_close(user);
}

void strip_output_attach(StripOutput *output, cuflame_request *request)
{
    cuflame_request_set_rows(request, take_strip,
                             output->batch->has_one_output ? NULL : begin_again, output);
}

static dev_t disk_of(const char *path)
{
    char *copy = copy_text(path);
    struct stat folder;
    dev_t disk = stat(dirname(copy), &folder) == 0 ? folder.st_dev : 0;
    free(copy);
    return disk;
}

/* The rows are where a link has led them, and a new name cannot take them to another disk. */
bool strip_output_keep_so_far(StripOutput *output, cuflame_error *error)
{
    Result *result = output->result;
    if (!output->writer || !picture_wants_partial(output->batch, result))
        return true;
    const char *path = result->assignment->output;
    char *file = path_behind_link(path);
    picture_name_partial(output->batch, result, disk_of(file) == disk_of(path) ? path : file);
    free(file);
    return cuflame_writer_cut_short(output->writer, result->partial_output, error);
}
