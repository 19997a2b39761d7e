/* Any text as a Program's IR: it is refused with a reason, or its bitcode dumps as text again. */
#include "checks.h"

#include <stdlib.h>

static const char head[] = "Parts:\n"
                           "- Name: DXIL\n"
                           "  Program:\n"
                           "   MajorVersion: { force: 6 }\n"
                           "   MinorVersion: { force: 0 }\n"
                           "   ShaderKind: { force: Compute }\n"
                           "   DXILMajorVersion: { force: 1 }\n"
                           "   DXILMinorVersion: { force: 0 }\n"
                           "   IR: |1\n"
                           "    ";

enum {
    INDENT = 4
};

/* Each line is indented, so that no input can end the block. The caller frees the text. */
static uint8_t *document_with(struct span text, size_t *size)
{
    uint8_t *const document = malloc(sizeof head + text.size * (INDENT + 1));
    if (!document)
        abort();
    *size = sizeof head - 1;
    memcpy(document, head, *size);
    for (size_t i = 0; i < text.size; i++) {
        document[(*size)++] = text.data[i] < 0x7F && text.data[i] != '\r' ? text.data[i] : ' ';
        if (text.data[i] == '\n') {
            memset(document + *size, ' ', INDENT);
            *size += INDENT;
        }
    }
    return document;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dxcy_context *const context = dxcy_new();
    size_t document_size = 0;
    uint8_t *const document = document_with((struct span){ data, size }, &document_size);
    if (has_result(context, dxcy_build(context, "in", document, document_size, 0))) {
        const struct span built = result_of(context);
        const unsigned flags = DXCY_DISASSEMBLE | DXCY_STRICT | DXCY_VERIFY;
        require(context, dxcy_dump(context, "in", built.data, built.size, flags) == DXCY_OK,
                "what was assembled dumps as text that builds the same bytes");
    }
    free(document);
    dxcy_free(context);
    return 0;
}
