/* What the fuzzers of fxc's two assemblers share. */
#ifndef DXCY_TESTS_FUZZ_ASSEMBLY_H
#define DXCY_TESTS_FUZZ_ASSEMBLY_H

#include "checks.h"

#include <stdlib.h>

/* The text as a block in a document, after `head`, which ends with the key Assembly. */
static inline uint8_t *assembly_document(const char *head, struct span text, size_t *end)
{
    static const char line_start[] = "\n      ";
    uint8_t *const document = malloc(strlen(head) + (text.size + 1) * sizeof line_start);
    size_t size = 0;
    for (const char *c = head; *c; c++)
        document[size++] = (uint8_t)*c;
    for (size_t i = 0; i < text.size; i++) {
        if (i == 0 || text.data[i] == '\n')
            for (const char *c = line_start; *c; c++)
                document[size++] = (uint8_t)*c;
        if (text.data[i] != '\n')
            document[size++] = text.data[i];
    }
    *end = size;
    return document;
}

/*
 * If the text assembles, the result survives a dump as assembly. So does the result with a bit
 * flipped, which takes the printer to tokens that no text gives. The lint takes both.
 */
static inline void check_assembly(const char *head, struct span text)
{
    size_t size = 0;
    uint8_t *const document = assembly_document(head, text, &size);
    dxcy_context *const context = dxcy_new();
    if (has_result(context, dxcy_build(context, "in", document, size, 0))) {
        const struct span built = result_of(context);
        dxcy_context *const linter = dxcy_new();
        has_result(linter, dxcy_lint(linter, "in", document, size, 0));
        check_round_trip(built, DXCY_DISASSEMBLE);

        /* The container's hash serves as a random number that follows from the input. */
        uint8_t *const changed = memcpy(malloc(built.size), built.data, built.size);
        const uint32_t choice = load_u32(built.data + 4);
        const size_t data_at =
            load_u32(built.data + 28 + 4 * (size_t)load_u32(built.data + 28)) + 8;
        if (built.size > data_at)
            changed[data_at + choice / 8 % (built.size - data_at)] ^= (uint8_t)(1 << choice % 8);
        check_round_trip((struct span){ changed, built.size }, DXCY_DISASSEMBLE);
        has_result(linter, dxcy_lint(linter, "in", changed, built.size, 0));
        dxcy_free(linter);
        free(changed);
    }
    dxcy_free(context);
    free(document);
}

#endif
