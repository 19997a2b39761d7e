/* What a file is, which containers it holds, and which parts and sources a container has. */
#include "api/document.h"
#include "tree/read.h"
#include "wrappers/sources.h"

static void list_parts_of(dxcy_context *context, const struct subject *subject,
                          const void *arguments)
{
    (void)arguments;
    struct container container;
    if (!document_examine(context, subject, &container))
        return;
    for (size_t i = 0; i < container.parts.count; i++) {
        const struct part *const part = &container.parts.items[i];
        document_add_item(context, part->name, part->data, part->offset);
    }
}

static void list_parts(dxcy_context *context, const void *input)
{
    for_each_container(context, input, TAKES_ONE_CONTAINER, list_parts_of, NULL);
}

dxcy_status dxcy_list_parts(dxcy_context *context, const char *name, const void *data, size_t size,
                            unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, list_parts, &input);
}

static void list_containers(dxcy_context *context, const void *input)
{
    struct input_file file;
    if (!document_open(context, input, &file) || !document_has_containers(context, &file))
        return;
    for (size_t i = 0; i < file.containers.count; i++) {
        const struct found_container *const found = &file.containers.items[i];
        document_add_item(context, found->name, found->bytes, found->start);
    }
}

dxcy_status dxcy_list_containers(dxcy_context *context, const char *name, const void *data,
                                 size_t size, unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, list_containers, &input);
}

static void list_sources_of(dxcy_context *context, const struct subject *subject,
                            const void *arguments)
{
    (void)arguments;
    struct container container;
    if (!document_examine(context, subject, &container))
        return;
    const struct source_files files = sources_of(document_file_context(context), &container);
    struct span folder = span_of(subject->is_one_of_several ? subject->origin : "");
    if (folder.size > 0)
        file_names_make_safe(&context->arena, &folder, 1);
    for (size_t i = 0; i < files.names.count; i++) {
        struct buffer path = { .arena = &context->arena };
        buffer_append(&path, folder);
        buffer_text(&path, folder.size > 0 ? "/" : "");
        buffer_append(&path, files.names.items[i]);
        document_add_item(context, buffer_span(&path), files.texts.items[i], 0);
    }
}

static void list_sources(dxcy_context *context, const void *input)
{
    for_each_container(context, input, TAKES_CONTAINERS, list_sources_of, NULL);
}

dxcy_status dxcy_list_sources(dxcy_context *context, const char *name, const void *data,
                              size_t size, unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags | DXCY_SCAN, list_sources, &input);
}

struct question {
    struct span bytes;
    dxcy_content *answer;
};

static dxcy_content content_of(const struct input_file *file)
{
    if (file->kind == INPUT_CONTAINER ||
        (file->scans && file->damage &&
         (file->kind == INPUT_OTHER_BINARY || file->kind == INPUT_OTHER_TEXT)))
        return DXCY_CONTENT_CONTAINER;
    /* Too many other files start as the bare data of a root signature does. */
    if (file->containers.count > 0 && file->kind != INPUT_ROOT_SIGNATURE)
        return DXCY_CONTENT_WRAPPER;
    if (input_is_document(file))
        return DXCY_CONTENT_DOCUMENT;
    return input_is_text(file) || file->kind == INPUT_PDB || file->kind == INPUT_REFLECTION
               ? DXCY_CONTENT_OTHER
               : DXCY_CONTENT_BINARY;
}

static void identify(dxcy_context *context, const void *arguments)
{
    const struct question *const question = arguments;
    const struct input_file file =
        input_examine(&context->arena, question->bytes, context->flags & DXCY_SCAN);
    *question->answer = content_of(&file);
}

dxcy_status dxcy_identify(dxcy_context *context, const void *data, size_t size, unsigned flags,
                          dxcy_content *content)
{
    *content = DXCY_CONTENT_BINARY;
    return context_run(context, flags, identify, &(struct question){ { data, size }, content });
}

/* A mistake in the text is left for a build to report. */
static const char *extras_of_document(dxcy_context *context, struct span text)
{
    struct diagnostics unheard = { .arena = &context->arena };
    struct source source;
    struct document document;
    if (!macros_expand(&unheard, text, &context->settings.macros, &source))
        return NULL;
    if (source.replacements.count > 0)
        return "macros";
    return yaml_read(&unheard, &source, 1, &document) && document.next.line > 0
               ? "several documents"
               : NULL;
}

static void find_extras(dxcy_context *context, const void *bytes)
{
    const struct input_file file =
        input_examine(&context->arena, *(const struct span *)bytes, true);
    const char *const extras = input_is_document(&file) ? extras_of_document(context, file.text)
                                                        : input_extras(&context->arena, &file);
    buffer_text(&context->result, extras ? extras : "");
    context->status = extras ? DXCY_FOUND : DXCY_OK;
}

dxcy_status dxcy_find_extras(dxcy_context *context, const void *data, size_t size)
{
    return context_run(context, 0, find_extras, &(struct span){ data, size });
}
