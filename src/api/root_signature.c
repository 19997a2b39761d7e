#include "api/root_signature.h"

#include "api/document.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"
#include "text/text.h"

enum {
    SHORTEST_TEXT = sizeof "CBV(b0)" - 1,
};

/* The part's data alone, which starts with its version. No text does. */
static bool is_bare_part(struct span bytes)
{
    return bytes.size >= 4 && load_u32(bytes.data) >= ROOT_SIGNATURE_1_0 &&
           load_u32(bytes.data) <= ROOT_SIGNATURE_1_2;
}

/* From the first line that is neither blank, nor a YAML comment, nor a directive of HLSL's. */
static struct span first_content(struct span text)
{
    bool in_comment = false;
    for (size_t at = 0; at < text.size; at++) {
        const uint8_t c = text.data[at];
        if (!in_comment && c != '#' && !is_space(c))
            return span_from(text, at);
        in_comment = c == '#' || (in_comment && c != '\n' && c != '\r');
    }
    return (struct span){ 0 };
}

static bool is_yaml(struct span text)
{
    const struct span line = first_content(text);
    size_t at = 0;
    while (at < line.size && !is_space(line.data[at]) && !span_has(span_of(":;/("), line.data[at]))
        at++;
    while (at < line.size && line.data[at] == ' ')
        at++;
    const struct span rest = span_from(line, at);
    const bool is_key = span_starts_with(rest, ":") && (rest.size == 1 || is_space(rest.data[1]));
    return is_key || span_starts_with(line, "---") || span_starts_with(line, "%YAML") ||
           span_starts_with(line, "{") || span_starts_with(line, DOCUMENT_TAG);
}

static bool is_blank(struct span text)
{
    for (size_t i = 0; i < text.size; i++)
        if (!is_space(text.data[i]))
            return false;
    return true;
}

/* A NUL that follows a run of text is only a stray character, such as a C string's end. */
static bool is_binary(struct span bytes)
{
    size_t at = 0;
    while (at < bytes.size && (bytes.data[at] >= ' ' || is_space(bytes.data[at])))
        at++;
    return span_has(bytes, '\0') && (at < SHORTEST_TEXT || bytes.data[at] != '\0');
}

static dxcy_form form_of(struct arena *arena, struct span text)
{
    /* The container's reader says what other binary files seem to be. */
    if (is_binary(text))
        return DXCY_FORM_CONTAINER;
    if (is_yaml(text))
        return DXCY_FORM_YAML;
    return metadata_recognise(arena, text) ? DXCY_FORM_METADATA : DXCY_FORM_HLSL;
}

static bool load_bare_part(dxcy_context *context, struct span bytes, struct root_signature *model)
{
    struct file_context *const file_context = document_file_context(context);
    struct part_context part = { &context->arena, &context->diagnostics, file_context,
                                 span_of("RTS0") };
    struct cursor cursor = cursor_over(&context->arena, bytes);
    root_signature_part.decode(&part, &cursor, model);
    if (!cursor_ok(&cursor))
        report_error(&context->diagnostics, NOWHERE, "RTS0 data, at offset 0x%zx: %s",
                     cursor.problem_at, cursor.problem);
    return cursor_ok(&cursor);
}

/* Item `index` of the list under `key`, if there is one. */
static const struct node *item_of(const struct node *map, const char *key, size_t index)
{
    const struct node *const list = map ? node_get(map, key) : NULL;
    return list && list->kind == NODE_LIST && index < list->list.count ? list->list.items[index]
                                                                       : NULL;
}

/* Forced counts can make the decoded lists longer or shorter than those that were typed. */
static void take_hlsl_places(dxcy_context *context, struct root_signature *model,
                             const struct node *hlsl)
{
    struct diagnostics reported = { .arena = &context->arena };
    struct root_signature typed = { .version = model->version,
                                    .hlsl = hlsl->text,
                                    .hlsl_place = hlsl->place };
    hlsl_key_compile(&reported, &context->yaml, &typed);
    model->place = typed.place;
    for (size_t i = 0; i < model->parameters.count && i < typed.parameters.count; i++) {
        struct descriptor_table *const table = &model->parameters.items[i].table;
        const struct root_parameter *const parameter = &typed.parameters.items[i];
        model->parameters.items[i].place = parameter->place;
        for (size_t j = 0; j < table->ranges.count && j < parameter->table.ranges.count; j++)
            table->ranges.items[j].place = parameter->table.ranges.items[j].place;
    }
    for (size_t i = 0; i < model->samplers.count && i < typed.samplers.count; i++)
        model->samplers.items[i].place = typed.samplers.items[i].place;
}

void root_signature_take_places(dxcy_context *context, struct root_signature *model,
                                const struct node *holder)
{
    const struct node *const body = node_get(holder, "RootSignature");
    const struct node *const hlsl = body ? node_get(body, "HLSL") : NULL;
    model->place = (body ? body : holder)->place;
    for (size_t i = 0; i < model->parameters.count; i++) {
        struct root_parameter *const parameter = &model->parameters.items[i];
        const struct node *const node = item_of(body, "Parameters", i);
        parameter->place = node ? node->place : model->place;
        for (size_t j = 0; j < parameter->table.ranges.count; j++) {
            const struct node *const range =
                item_of(node ? node_get(node, "Table") : NULL, "Ranges", j);
            parameter->table.ranges.items[j].place = range ? range->place : parameter->place;
        }
    }
    for (size_t i = 0; i < model->samplers.count; i++) {
        const struct node *const node = item_of(body, "Samplers", i);
        model->samplers.items[i].place = node ? node->place : model->place;
    }
    if (hlsl && hlsl->kind == NODE_TEXT)
        take_hlsl_places(context, model, hlsl);
}

static bool take_from_container(dxcy_context *context, const struct loaded *loaded,
                                struct loaded_root_signature *signature)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct container *const container = &loaded->container;
    size_t index = SIZE_MAX;
    bool is_library = false;
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct span name = container->parts.items[i].name;
        is_library |= span_is(name, "RDAT");
        if (span_is(name, "RTS0") && index != SIZE_MAX)
            report_warning(diagnostics, NOWHERE, "there are several RTS0 parts; the first is used");
        else if (span_is(name, "RTS0"))
            index = i;
    }
    if (index == SIZE_MAX) {
        report_error(diagnostics, NOWHERE, "there is no root signature: no part is named RTS0%s",
                     is_library ? "; dxc2yaml shows those among a library's subobjects" : "");
        return false;
    }
    const struct node *const source = item_of(loaded->source, "Parts", index);
    const struct root_signature *const decoded =
        container_find(container, "RTS0", &root_signature_part);
    if (!decoded) {
        report_error(diagnostics, source ? source->place : NOWHERE, "%s cannot be read: %s",
                     part_title(diagnostics->arena, container, index),
                     container->parts.items[index].problem);
        return false;
    }
    signature->model = *decoded;
    if (source) {
        const struct node *const body = node_get(source, "RootSignature");
        signature->source = body ? body : source;
        root_signature_take_places(context, &signature->model, source);
    }
    return true;
}

bool root_signature_host_is_whole(struct diagnostics *diagnostics,
                                  const struct container *container)
{
    for (size_t i = 0; i < container->flaws.count; i++) {
        if (container->flaws.items[i].is_damage) {
            report_error(diagnostics, NOWHERE, "%s", container->flaws.items[i].message);
            return false;
        }
    }
    return true;
}

static bool load_container(dxcy_context *context, const struct input *input,
                           struct loaded_root_signature *signature)
{
    const dxcy_form form = signature->form;
    struct loaded loaded = { 0 };
    if (form == DXCY_FORM_CONTAINER && is_bare_part(input->bytes))
        return load_bare_part(context, input->bytes, &signature->model);
    if (form == DXCY_FORM_CONTAINER && !document_fits(context, input->bytes))
        return false;
    if (form == DXCY_FORM_CONTAINER)
        document_salvage(context, input->bytes, &loaded.container);
    else if (!document_load(context, input, &loaded))
        return false;
    return root_signature_host_is_whole(&context->diagnostics, &loaded.container) &&
           take_from_container(context, &loaded, signature);
}

static bool load_hlsl(dxcy_context *context, struct span text, struct root_signature *model)
{
    const struct settings *const settings = &context->settings;
    const struct hlsl_options options = {
        .compiler = context->flags & DXCY_CLANG_DEFAULTS ? COMPILER_CLANG : COMPILER_DXC,
        .macro = settings->signature_macro,
        .function = settings->signature_function,
        .predefined = settings->macros.items,
        .predefined_count = settings->macros.count,
    };
    model->version = settings->signature_version ? settings->signature_version : ROOT_SIGNATURE_1_1;
    return hlsl_read(&context->diagnostics, text, &options, model);
}

bool root_signature_load(dxcy_context *context, const struct input *input, dxcy_form form,
                         struct loaded_root_signature *loaded)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const bool is_container =
        span_starts_with(input->bytes, CONTAINER_MAGIC) || is_bare_part(input->bytes);
    struct span text = { 0 };
    context_turn_to(context, input);
    *loaded = (struct loaded_root_signature){ .form = is_container ? DXCY_FORM_CONTAINER : form };
    if (loaded->form != DXCY_FORM_CONTAINER && !text_from_file(diagnostics, input->bytes, &text))
        return false;
    /* More likely than an empty signature is a command that failed before this one. */
    if (loaded->form == DXCY_FORM_ANY && is_blank(text)) {
        report_error(diagnostics, NOWHERE,
                     "the input is empty; for an empty root signature, write RootFlags(0)");
        return false;
    }
    if (loaded->form == DXCY_FORM_ANY)
        loaded->form = form_of(&context->arena, text);

    if (loaded->form == DXCY_FORM_HLSL)
        return load_hlsl(context, text, &loaded->model);
    if (loaded->form != DXCY_FORM_METADATA)
        return load_container(context, input, loaded);
    if (context->settings.signature_function)
        loaded->function = span_of(context->settings.signature_function);
    return metadata_read(diagnostics, text, &loaded->function, &loaded->model);
}
