/* The members of a dxcy_context, and what every public call does before and after its own work. */
#ifndef DXCY_API_CONTEXT_H
#define DXCY_API_CONTEXT_H

#include "base/buffer.h"
#include "rootsig/hlsl/includes.h"
#include "tree/macros.h"

#include <dxcyaml.h>

struct input {
    /* NULL if this is a setting that has not been given. */
    const char *name;
    struct span bytes;
};

/* Each string and span has a block of the arena to itself, so that it can be handed back. */
struct settings {
    struct arena arena;
    struct named_list selected_parts;
    struct named_list ignored_parts;
    struct named_list removed_parts;
    struct named_list added_parts;
    struct named_list macros;
    /* The macros that HLSL takes as known to be undefined. */
    struct named_list undefined_macros;
    dxcy_include_reader *include_reader;
    void *include_reader_user;
    struct named_list include_folders;
    /* As they were given: "t3=t11". */
    struct named_list rebinds;
    struct named_list allowed_rules;
    struct named_list option_names;
    size_t context_lines;
    struct arena_reader reader;
    /* Counted from 1; 0 if the caller has not chosen one. */
    size_t document;
    /* An array's name or a number, as it was given. NULL if the caller has not chosen one. */
    const char *chosen_container;
    struct input wrapper;
    size_t max_size;
    const char *c_array;
    uint32_t signature_version;
    const char *signature_macro;
    const char *signature_function;
    struct input shader;
    struct input root_signature;
    struct named_list stages;
};

/* What the dxcy_list_*() calls give. It owns its bytes: the input may not outlive the call. */
struct item {
    const char *name;
    struct span data;
    size_t offset;
};

struct dxcy_context {
    struct settings settings;

    /* The members below last for one call. */
    struct arena arena;
    struct diagnostics diagnostics;
    unsigned flags;
    /* The files that the HLSL of a root signature included. */
    struct includes includes;
    struct buffer result;
    LIST_OF(struct item) items;
    dxcy_status status;
    /* With DXCY_NO_MEMORY: the call reached our own limit, not the system's. */
    bool is_over_budget;
    /* For each diagnostic, its whole line. */
    LIST_OF(const char *) lines;
};

/*
 * Forgets the last call, and runs `work`, which appends to `result` or `items` and may set
 * `status`. If it leaves that DXCY_OK or DXCY_FOUND but reported an error, the call fails with
 * DXCY_BAD_INPUT.
 */
dxcy_status context_run(dxcy_context *context, unsigned flags,
                        void (*work)(dxcy_context *context, const void *arguments),
                        const void *arguments);

/* Makes later diagnostics name this input. */
void context_turn_to(dxcy_context *context, const struct input *input);
/* Reports a wrong setting or flag. */
void context_misuse(dxcy_context *context, const char *format, ...) PRINTF_LIKE(2);

static inline struct input input_of(const char *name, const void *data, size_t size)
{
    return (struct input){ name ? name : "<input>", { data, size } };
}

#endif
