/* The errors and warnings of one call. Pass any text from the input through text_excerpt(). */
#ifndef DXCY_BASE_DIAGNOSTICS_H
#define DXCY_BASE_DIAGNOSTICS_H

#include "base/list.h"

/* Both count from 1. Line 0 means no place, as in binary input, where messages give an offset. */
struct place {
    uint32_t line;
    uint32_t column;
};

#define NOWHERE ((struct place){ 0, 0 })

enum severity {
    SEVERITY_WARNING,
    SEVERITY_ERROR,
};

struct diagnostic {
    enum severity severity;
    const char *file;
    struct place place;
    const char *message;
};

struct diagnostics {
    struct arena *arena;
    /* The input that new diagnostics are about. */
    const char *file;
    /* Makes warnings errors. */
    bool strict;
    /* For advice(): "--salvage" for "DXCY_SALVAGE". NULL if the program has named no options. */
    const struct named_list *option_names;
    /* These go on counting after LIMIT_DIAGNOSTICS, when the list stops growing. */
    size_t errors;
    size_t warnings;
    LIST_OF(struct diagnostic) list;
};

void report(struct diagnostics *diagnostics, enum severity severity, struct place place,
            const char *format, ...) PRINTF_LIKE(4);

#define report_error(diagnostics, ...) report(diagnostics, SEVERITY_ERROR, __VA_ARGS__)
#define report_warning(diagnostics, ...) report(diagnostics, SEVERITY_WARNING, __VA_ARGS__)

/*
 * Words for a message that name a setting, as in "; {DXCY_SALVAGE} dumps what is there". Each name
 * in braces, a flag or function of dxcyaml.h, is replaced with what the calling program calls it.
 * The result is empty if that program has no such option, so that no message gives useless advice.
 */
const char *advice(const struct diagnostics *diagnostics, const char *words);

/* Whether a further error would only be counted, so that looking for more is wasted. */
bool diagnostics_full(const struct diagnostics *diagnostics);

#endif
