#include "cli/ahead.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH_SIZE = 1024,
    /* For fewer files, starting a thread costs more than it saves. */
    SMALLEST_BATCH = 8,
    LARGEST_INPUT = 256 * 1024,
    /* Working ahead stops once this much text waits to be written. */
    MOST_WAITING = 16 * 1024 * 1024,
};

struct task {
    /* Set after the other members, by the thread that worked ahead on the file. */
    atomic_bool is_prepared;
    /* NULL if the file is left for its turn. */
    void *text;
    size_t size;
};

struct batch {
    cli_call *call;
    unsigned flags;
    const char *output_path;
    char *const *paths;
    size_t count;
    /* The first file that no thread has taken. */
    atomic_size_t next;
    /* The size of the texts that are prepared and not yet written. */
    atomic_size_t waiting;
    struct task tasks[BATCH_SIZE];
};

/* What a thread needs to work ahead. */
struct worker {
    struct batch *batch;
    dxcy_context *context;
    /* Room for LARGEST_INPUT bytes. */
    void *input;
};

/* Fills `input` and returns its size, or 0 to leave the file alone. */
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

static void prepare(const struct worker *worker, const char *path, struct task *task)
{
    struct batch *const batch = worker->batch;
    const size_t size = read_quietly(batch, path, worker->input);
    if (size == 0 ||
        batch->call(worker->context, path, worker->input, size, batch->flags) != DXCY_OK ||
        dxcy_diagnostic_count(worker->context) > 0)
        return;
    const void *const result = dxcy_result(worker->context, &task->size);
    task->text = malloc(task->size + 1);
    if (task->text) {
        memcpy(task->text, result, task->size);
        batch->waiting += task->size;
    }
}

/* Takes the next file and prepares it. False if there is none, or no room for its text. */
static bool work_ahead(const struct worker *worker)
{
    struct batch *const batch = worker->batch;
    if (!worker->context || !worker->input || batch->waiting >= MOST_WAITING)
        return false;
    const size_t index = batch->next++;
    if (index >= batch->count)
        return false;
    prepare(worker, batch->paths[index], &batch->tasks[index]);
    batch->tasks[index].is_prepared = true;
    return true;
}

static struct worker start_worker(struct batch *batch)
{
    return (struct worker){ batch, dxcy_new(), malloc(LARGEST_INPUT) };
}

static void free_worker(const struct worker *worker)
{
    free(worker->input);
    dxcy_free(worker->context);
}

static void run_second_thread(void *batch)
{
    const struct worker worker = start_worker(batch);
    while (work_ahead(&worker))
        continue;
    free_worker(&worker);
}

/* False if a thread has taken the file already. All the files before it must have been taken. */
static bool take(struct batch *batch, size_t index)
{
    return atomic_compare_exchange_strong(&batch->next, &index, index + 1);
}

/* While the second thread has the file whose turn it is, this one works ahead too. */
static void convert_batch(struct cli *cli, struct batch *batch, cli_converter *convert,
                          const void *request)
{
    struct system_thread *thread =
        batch->count >= SMALLEST_BATCH ? system_start_thread(run_second_thread, batch) : NULL;
    const struct worker worker = thread ? start_worker(batch) : (struct worker){ batch };
    for (size_t i = 0; i < batch->count; i++) {
        struct task *const task = &batch->tasks[i];
        const bool is_own = take(batch, i);
        while (!is_own && !task->is_prepared && work_ahead(&worker))
            continue;
        if (!is_own && !task->is_prepared && thread) {
            system_join_thread(thread);
            thread = NULL;
        }
        if (task->text) {
            cli_write(cli, task->text, task->size);
            batch->waiting -= task->size;
            free(task->text);
        } else {
            convert(cli, batch->paths[i], request);
        }
    }
    if (thread)
        system_join_thread(thread);
    free_worker(&worker);
}

void cli_convert_ahead(struct cli *cli, cli_call *call, cli_converter *convert, const void *request)
{
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): each task's text is freed in its turn. */
    for (size_t first = 0; first < cli->operand_count; first += BATCH_SIZE) {
        const size_t left = cli->operand_count - first;
        struct batch batch = { call, cli->flags, cli->output_path, cli->operands + first,
                               left < BATCH_SIZE ? left : BATCH_SIZE };
        convert_batch(cli, &batch, convert, request);
    }
}
