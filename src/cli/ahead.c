#include "cli/ahead.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH_SIZE = 1024,
    /* For fewer files, starting a thread costs more than it saves. */
    SMALLEST_BATCH = 8,
    LARGEST_INPUT = 256 * 1024,
    /* The thread stops once this much of its text waits to be written. */
    MOST_WAITING = 16 * 1024 * 1024,
};

struct task {
    /* Whichever thread sets this first works on the file. */
    atomic_bool is_taken;
    /* The second thread's result, or NULL. */
    void *text;
    size_t size;
};

struct batch {
    cli_call *call;
    unsigned flags;
    const char *output_path;
    char *const *paths;
    size_t count;
    struct task tasks[BATCH_SIZE];
};

/* Fills `input`, which has room for LARGEST_INPUT bytes. Returns 0 to leave the file alone. */
static size_t read_quietly(const struct batch *batch, const char *path, void *input)
{
    enum file_kind kind = FILE_OTHER;
    const bool is_regular =
        strcmp(path, "-") != 0 && system_kind_of(path, &kind) && kind == FILE_REGULAR;
    FILE *const stream = is_regular ? system_open_input(path) : NULL;
    if (!stream)
        return 0;
    setvbuf(stream, NULL, _IONBF, 0);
    const uint64_t size = system_size_left(stream);
    const bool is_read = size <= LARGEST_INPUT &&
                         !(batch->output_path && system_is_same_file(stream, batch->output_path)) &&
                         fread(input, 1, (size_t)size, stream) == size;
    fclose(stream);
    return is_read ? (size_t)size : 0;
}

static void prepare(struct batch *batch, size_t index, dxcy_context *context, void *input)
{
    const char *const path = batch->paths[index];
    const size_t size = read_quietly(batch, path, input);
    if (size == 0 || batch->call(context, path, input, size, batch->flags) != DXCY_OK ||
        dxcy_diagnostic_count(context) > 0)
        return;
    struct task *const task = &batch->tasks[index];
    const void *const result = dxcy_result(context, &task->size);
    task->text = malloc(task->size + 1);
    if (task->text)
        memcpy(task->text, result, task->size);
}

static void work_from_the_end(void *state)
{
    struct batch *const batch = state;
    dxcy_context *const context = dxcy_new();
    void *const input = malloc(LARGEST_INPUT);
    size_t waiting = 0;
    for (size_t i = batch->count; context && input && i-- > 0 && waiting < MOST_WAITING;) {
        if (atomic_exchange(&batch->tasks[i].is_taken, true))
            break;
        prepare(batch, i, context, input);
        waiting += batch->tasks[i].size;
    }
    free(input);
    dxcy_free(context);
}

void cli_convert_ahead(struct cli *cli, cli_call *call,
                       void (*convert)(struct cli *cli, const char *path, const void *request),
                       const void *request)
{
    for (size_t first = 0; first < cli->operand_count; first += BATCH_SIZE) {
        const size_t left = cli->operand_count - first;
        struct batch batch = { call, cli->flags, cli->output_path, cli->operands + first,
                               left < BATCH_SIZE ? left : BATCH_SIZE };
        struct system_thread *const thread =
            batch.count >= SMALLEST_BATCH ? system_start_thread(work_from_the_end, &batch) : NULL;
        size_t i = 0;
        for (; i < batch.count && !atomic_exchange(&batch.tasks[i].is_taken, true); i++)
            convert(cli, batch.paths[i], request);
        if (thread)
            system_join_thread(thread);
        for (; i < batch.count; i++) {
            if (batch.tasks[i].text)
                cli_write(cli, batch.tasks[i].text, batch.tasks[i].size);
            else
                convert(cli, batch.paths[i], request);
            free(batch.tasks[i].text);
        }
    }
}
