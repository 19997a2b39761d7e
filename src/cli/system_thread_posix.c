/* For glibc's calls that choose a thread's processors. */
#define _GNU_SOURCE

#include "cli/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

struct system_thread {
    pthread_t handle;
    void (*work)(void *state);
    void *state;
};

static void *run_thread(void *argument)
{
    const struct system_thread *const thread = argument;
    thread->work(thread->state);
    return NULL;
}

#ifdef __GLIBC__
/*
 * Linux often starts a thread on its creator's processor, and takes up to 15 ms to move it to an
 * idle one. A list of 500 shaders is nearly done by then. So the thread starts on another
 * processor, and may then run on any. With only one processor, there is no thread.
 */
static bool start(struct system_thread *thread)
{
    cpu_set_t allowed;
    pthread_attr_t attributes;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || pthread_attr_init(&attributes) != 0)
        return false;
    cpu_set_t others = allowed;
    CPU_CLR((size_t)sched_getcpu(), &others);
    const bool is_started = CPU_COUNT(&others) > 0 &&
                            pthread_attr_setaffinity_np(&attributes, sizeof others, &others) == 0 &&
                            pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    if (is_started)
        pthread_setaffinity_np(thread->handle, sizeof allowed, &allowed);
    return is_started;
}
#else
static bool start(struct system_thread *thread)
{
    return pthread_create(&thread->handle, NULL, run_thread, thread) == 0;
}
#endif

struct system_thread *system_start_thread(void (*work)(void *state), void *state)
{
    struct system_thread *const thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (struct system_thread){ .work = work, .state = state };
    if (start(thread))
        return thread;
    free(thread);
    return NULL;
}

void system_join_thread(struct system_thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}
