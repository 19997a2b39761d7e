#include "api/document.h"

#include "api/build.h"
#include "api/validation.h"
#include "base/limits.h"
#include "derive/from_code/fill.h"
#include "obj2yaml/obj2yaml.h"
#include "text/spelling.h"
#include "text/text.h"
#include "wrappers/input.h"

#include <inttypes.h>

struct file_context *document_file_context(dxcy_context *context)
{
    struct file_context *const file_context = NEW(&context->arena, struct file_context);
    *file_context = (struct file_context){
        .diagnostics = &context->diagnostics,
        .salvage = context->flags & DXCY_SALVAGE,
        .disassembles = context->flags & DXCY_DISASSEMBLE,
        .inflate_left = LIMIT_INFLATED_BYTES,
        .room = LIMIT_CONTAINER_BYTES,
    };
    return file_context;
}

bool document_examine(dxcy_context *context, const struct subject *subject,
                      struct container *container)
{
    struct file_context *const file_context = document_file_context(context);
    const struct span bytes = subject->input.bytes;
    container_examine(file_context, bytes, container);
    if (!container_has_header(bytes)) {
        /* The container's layer knows only that there is no header. */
        const struct input_file file = input_examine(&context->arena, bytes, false);
        container->flaws.items[0].message = describe_lack_of_header(&context->diagnostics, &file);
    }
    return container_report_flaws(file_context, container);
}

static void report_absent(dxcy_context *context, const struct container *container,
                          struct span name)
{
    enum {
        MOST_LISTED = 16
    };
    struct buffer names = { .arena = &context->arena };
    for (size_t i = 0; i < container->parts.count && i <= MOST_LISTED; i++) {
        buffer_byte(&names, ' ');
        text_append_safely(&names,
                           i < MOST_LISTED ? container->parts.items[i].name : span_of("..."));
    }
    report_error(&context->diagnostics, NOWHERE, "there is no part %s; the container has%s",
                 text_safe(&context->arena, name),
                 names.size > 0 ? buffer_string(&names) : " none");
}

bool document_has_parts(dxcy_context *context, const struct part_names *names,
                        const struct container *container)
{
    const size_t errors = context->diagnostics.errors;
    for (size_t i = 0; i < names->list.count; i++)
        if (!container_part(container, names->list.items[i]))
            report_absent(context, container, names->list.items[i]);
    return context->diagnostics.errors == errors;
}

bool document_fits(dxcy_context *context, struct span bytes)
{
    if (bytes.size > LIMIT_CONTAINER_BYTES)
        report_error(&context->diagnostics, NOWHERE,
                     "the input is larger than the limit of %" PRIu64 " GiB for a container",
                     LIMIT_CONTAINER_BYTES / GIB);
    return bytes.size <= LIMIT_CONTAINER_BYTES;
}

/* Errors about keys and syntax only mislead if the file is of another kind altogether. */
static void explain_failure(dxcy_context *context, const struct input *input,
                            struct diagnostics before)
{
    const struct input_file file = input_examine(&context->arena, input->bytes, false);
    const char *const verdict = describe_lack_of_yaml(&context->diagnostics, &file);
    if (!verdict)
        return;
    context->diagnostics.errors = before.errors;
    context->diagnostics.warnings = before.warnings;
    context->diagnostics.list.count = before.list.count;
    report_error(&context->diagnostics, NOWHERE, "%s", verdict);
}

bool document_expand(dxcy_context *context, const struct input *input, struct source *source)
{
    context_turn_to(context, input);
    if (dxcy_is_container(input->bytes.data, input->bytes.size)) {
        explain_failure(context, input, context->diagnostics);
        return false;
    }
    struct span text = { NULL, 0 };
    return text_from_file(&context->diagnostics, input->bytes, &text) &&
           macros_expand(&context->diagnostics, text, context->settings.macros.items,
                         context->settings.macros.count, source);
}

static bool read_model(dxcy_context *context, const struct input *input,
                       const struct document *document, struct container *model)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct diagnostics before = *diagnostics;
    if (document->tag.size > 0 && !spelled_like(document->tag, DOCUMENT_TAG)) {
        report_error(diagnostics, document->root->place,
                     "the document is tagged '%s'; only '" DOCUMENT_TAG "' describes a container",
                     text_excerpt(&context->arena, document->tag));
        return false;
    }
    const bool is_llvms = llvm_could_read(document);
    struct mapper mapper = { .arena = &context->arena,
                             .diagnostics = diagnostics,
                             .drops_flags = is_llvms };
    *model = (struct container){ .is_raw = false };
    record_read(&mapper, &container_record, document->root, model);
    if (is_llvms)
        llvm_adjust_model(model);
    if (diagnostics->errors > before.errors && !node_get(document->root, "Parts"))
        explain_failure(context, input, before);
    return diagnostics->errors == before.errors;
}

bool document_encode(dxcy_context *context, struct file_context *file_context,
                     struct container *model, enum purpose purpose, struct loaded *loaded)
{
    struct buffer bytes = { .arena = &context->arena };
    if (!container_encode(file_context, model, &bytes))
        return false;
    loaded->bytes = buffer_span(&bytes);
    if (purpose == TO_WRITE && (!model->validates || (context->flags & DXCY_NO_VALIDATE)))
        return true;
    document_salvage(context, loaded->bytes, &loaded->container);
    container_recall(&loaded->container, model);
    return purpose == TO_EXAMINE ||
           validation_passes(context, loaded,
                             context->flags & DXCY_IR ? VALIDATE_AS_LINT : VALIDATE_FOR_KEY);
}

static bool load_document(dxcy_context *context, const struct input *input,
                          const struct document *document, enum purpose purpose,
                          struct loaded *loaded)
{
    struct container model;
    struct file_context *const file_context = document_file_context(context);
    if (context->settings.max_size > 0 && context->settings.max_size < file_context->room)
        file_context->room = context->settings.max_size;
    *loaded = (struct loaded){ .source = document->root };
    return read_model(context, input, document, &model) &&
           from_code_fill(&context->diagnostics, &model) &&
           document_encode(context, file_context, &model, purpose, loaded);
}

bool document_load_first(dxcy_context *context, const struct input *input, enum purpose purpose,
                         struct loaded *loaded)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct diagnostics before = *diagnostics;
    const size_t chosen = context->settings.document;
    struct source source;
    struct document document;
    if (!document_expand(context, input, &source) ||
        !yaml_read(diagnostics, &source, chosen > 0 ? chosen : 1, &document)) {
        explain_failure(context, input, before);
        return false;
    }
    if (document.next.line != 0 && chosen == 0)
        report_warning(diagnostics, document.next,
                       "another document starts here, and only the first is used%s",
                       advice(diagnostics, "; choose with {dxcy_set_document}"));
    return load_document(context, input, &document, purpose, loaded) &&
           diagnostics->errors == before.errors;
}

bool document_load_each(dxcy_context *context, const struct input *input, enum purpose purpose,
                        struct built_containers *built)
{
    if (context->settings.document > 0)
        return document_load_first(context, input, purpose, APPEND(&context->arena, built->list));
    const struct diagnostics before = context->diagnostics;
    struct source source;
    struct documents documents = { { NULL } };
    if (!document_expand(context, input, &source) ||
        !yaml_read_all(&context->diagnostics, &source, &documents)) {
        explain_failure(context, input, before);
        return false;
    }
    for (size_t i = 0; i < documents.list.count; i++)
        if (!load_document(context, input, &documents.list.items[i], purpose,
                           APPEND(&context->arena, built->list)))
            return false;
    return true;
}

void document_salvage(dxcy_context *context, struct span bytes, struct container *container)
{
    struct file_context *const file_context = document_file_context(context);
    container_examine(file_context, bytes, container);
}

bool document_load(dxcy_context *context, const struct input *input, struct loaded *loaded)
{
    struct input_file file;
    if (!document_open(context, input, &file) ||
        (file.containers.count > 0 && !document_has_one(context, &file)))
        return false;
    if (file.containers.count == 0)
        return document_load_first(context, input, TO_EXAMINE, loaded);
    *loaded = (struct loaded){ .bytes = file.containers.items[0].bytes };
    if (!document_fits(context, loaded->bytes))
        return false;
    document_salvage(context, loaded->bytes, &loaded->container);
    return true;
}

struct node *document_tree(struct arena *arena, const struct container *container,
                           bool shows_derived)
{
    container_decode_parts(container);
    struct mapper mapper = { .arena = arena, .shows_derived = shows_derived };
    return record_write(&mapper, &container_record, container);
}
