/* The inside of a dxcy_context, and the frame around every public call. */
#ifndef DXCY_API_CONTEXT_H
#define DXCY_API_CONTEXT_H

#include "base/buffer.h"
#include "rootsig/hlsl/key.h"
#include "tree/macros.h"

#include <dxcyaml.h>

struct input {
    /* NULL in a setting that is not set. */
    const char *name;
    struct span bytes;
};

struct part_names {
    LIST_OF(struct span) list;
};

struct settings {
    struct arena arena;
    struct part_names selected_parts;
    struct part_names ignored_parts;
    LIST_OF(struct macro) macros;
    /* 0 if none was asked for. */
    size_t document;
    size_t max_size;
    const char *c_array;
    uint32_t signature_version;
    const char *signature_macro;
    const char *signature_function;
    struct input shader;
    struct input root_signature;
};

struct dxcy_context {
    struct settings settings;

    /* The rest belongs to one call. */
    struct arena arena;
    struct diagnostics diagnostics;
    unsigned flags;
    /* The document that was read last. */
    struct yaml_text yaml;
    struct buffer result;
    dxcy_status status;
    /* For each diagnostic, its whole line. */
    LIST_OF(const char *) lines;
};

/*
 * Forgets the last call, and runs `work`, which appends to `result` and may set `status`. If it
 * leaves that DXCY_OK or DXCY_FOUND but reported an error, the call fails with DXCY_BAD_INPUT.
 */
dxcy_status context_run(dxcy_context *context, unsigned flags,
                        void (*work)(dxcy_context *context, const void *arguments),
                        const void *arguments);

/* Makes later diagnostics name this input. */
void context_turn_to(dxcy_context *context, const struct input *input);
/* Reports a wrong setting or flag. */
void context_misuse(dxcy_context *context, const char *format, ...) PRINTF_LIKE(2);

bool part_names_has(const struct part_names *names, struct span name);

static inline struct input input_of(const char *name, const void *data, size_t size)
{
    return (struct input){ name ? name : "<input>", { data, size } };
}

#endif
