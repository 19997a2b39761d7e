/* The setters. Each copies what it is given into memory that lasts as long as the context. */
#include "api/context.h"
#include "container/container.h"
#include "rootsig/names.h"
#include "text/text.h"

/* A change that has been found valid. It may run out of memory only before it changes anything. */
struct change {
    dxcy_context *context;
    void (*apply)(const struct change *change, struct arena *arena);
    void *target;
    const char *name;
    struct span value;
};

static void apply_change(void *data)
{
    const struct change *const change = data;
    change->apply(change, &change->context->settings.arena);
}

static void do_nothing(dxcy_context *context, const void *arguments)
{
    (void)context;
    (void)arguments;
}

static void run_change(dxcy_context *context, const void *arguments)
{
    struct change change = *(const struct change *)arguments;
    if (!arena_guard(&context->settings.arena, apply_change, &change))
        arena_give_up(&context->arena);
}

static dxcy_status make(const struct change change)
{
    return context_run(change.context, 0, run_change, &change);
}

struct refusal {
    const char *before;
    const char *value;
    const char *after;
};

static void run_refusal(dxcy_context *context, const void *arguments)
{
    const struct refusal *const refusal = arguments;
    context_misuse(context, "%s '%s'%s", refusal->before,
                   text_excerpt(&context->arena, span_of(refusal->value ? refusal->value : "")),
                   refusal->after);
}

static dxcy_status refuse(dxcy_context *context, const char *before, const char *value,
                          const char *after)
{
    return context_run(context, 0, run_refusal, &(struct refusal){ before, value, after });
}

static const char *copy_string(struct arena *arena, const char *text)
{
    return text ? (const char *)arena_copy(arena,
                                           (struct span){ (const uint8_t *)text, strlen(text) + 1 })
                      .data
                : NULL;
}

static void set_string(const struct change *change, struct arena *arena)
{
    *(const char **)change->target = copy_string(arena, change->name);
}

static void set_input(const struct change *change, struct arena *arena)
{
    const char *const name = copy_string(arena, change->name);
    *(struct input *)change->target = (struct input){ name, arena_copy(arena, change->value) };
}

static void add_part_name(const struct change *change, struct arena *arena)
{
    struct part_names *const names = change->target;
    const struct span name = arena_copy(arena, span_of(change->name));
    *APPEND(arena, names->list) = name;
}

static void add_macro(const struct change *change, struct arena *arena)
{
    const struct macro macro = { arena_copy(arena, span_of(change->name)),
                                 arena_copy(arena, change->value) };
    *APPEND(arena, change->context->settings.macros) = macro;
}

bool part_names_has(const struct part_names *names, struct span name)
{
    for (size_t i = 0; i < names->list.count; i++)
        if (span_equal(names->list.items[i], name))
            return true;
    return false;
}

static dxcy_status name_part(dxcy_context *context, struct part_names *names, const char *name)
{
    if (!name || strlen(name) != NAME_SIZE)
        return refuse(context, "no part can be named", name,
                      ": a name is exactly 4 bytes, such as RTS0");
    return make((struct change){ context, add_part_name, names, name });
}

dxcy_status dxcy_select_part(dxcy_context *context, const char *name)
{
    return name_part(context, &context->settings.selected_parts, name);
}

dxcy_status dxcy_ignore_part(dxcy_context *context, const char *name)
{
    return name_part(context, &context->settings.ignored_parts, name);
}

dxcy_status dxcy_define_macro(dxcy_context *context, const char *name, const char *value)
{
    if (!name || name[0] == '\0' || strpbrk(name, "[]="))
        return refuse(context, "no macro can be named", name,
                      ": a name is not empty, and has no brackets or '='");
    for (size_t i = 0; i < context->settings.macros.count; i++)
        if (span_is(context->settings.macros.items[i].name, name))
            return refuse(context, "the macro", name, " is defined twice");
    return make((struct change){ context, add_macro, NULL, name, span_of(value ? value : "") });
}

dxcy_status dxcy_set_document(dxcy_context *context, size_t number)
{
    if (number == 0)
        return refuse(context, "there is no document", "0", ": they count from 1");
    context->settings.document = number;
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_set_max_size(dxcy_context *context, size_t size)
{
    context->settings.max_size = size;
    return context_run(context, 0, do_nothing, NULL);
}

static bool is_identifier(const char *text)
{
    for (const char *c = text; *c; c++)
        if (!is_letter((uint8_t)*c) && !is_digit((uint8_t)*c) && *c != '_')
            return false;
    return text[0] != '\0' && !is_digit((uint8_t)text[0]);
}

dxcy_status dxcy_set_c_array(dxcy_context *context, const char *identifier)
{
    if (identifier && !is_identifier(identifier))
        return refuse(context, "no C array can be named", identifier,
                      ": use letters, digits and '_', and no digit first");
    return make((struct change){ context, set_string, &context->settings.c_array, identifier });
}

static void refuse_version(dxcy_context *context, const void *version)
{
    context_misuse(context,
                   "there is no root signature version %u: 1, 2 and 3 mean 1.0, 1.1 and 1.2",
                   *(const unsigned *)version);
}

dxcy_status dxcy_set_signature_version(dxcy_context *context, unsigned version)
{
    if (version > ROOT_SIGNATURE_1_2)
        return context_run(context, 0, refuse_version, &version);
    context->settings.signature_version = version;
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_set_signature_macro(dxcy_context *context, const char *name)
{
    if (name && !is_identifier(name))
        return refuse(context, "no HLSL macro can be named", name,
                      ": use letters, digits and '_', and no digit first");
    return make((struct change){ context, set_string, &context->settings.signature_macro, name });
}

dxcy_status dxcy_set_signature_function(dxcy_context *context, const char *name)
{
    return make(
        (struct change){ context, set_string, &context->settings.signature_function, name });
}

dxcy_status dxcy_set_shader(dxcy_context *context, const char *name, const void *data, size_t size)
{
    return make(
        (struct change){ context, set_input, &context->settings.shader, name, { data, size } });
}

dxcy_status dxcy_set_root_signature(dxcy_context *context, const char *name, const void *data,
                                    size_t size)
{
    return make((struct change){
        context, set_input, &context->settings.root_signature, name, { data, size } });
}
