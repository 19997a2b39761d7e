/* The setters. Each copies what it is given and hands back the memory of the value it replaces. */
#include "api/context.h"
#include "container/container.h"
#include "rootsig/names.h"
#include "text/text.h"

/*
 * A valid change to a setting. `apply` allocates first, so that running out of memory changes
 * nothing.
 */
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

/* A copy in a block of its own, with a NUL after it. */
static struct span own(struct arena *arena, struct span bytes)
{
    uint8_t *const copy = arena_resize(arena, NULL, bytes.size + 1);
    if (bytes.size > 0)
        memcpy(copy, bytes.data, bytes.size);
    copy[bytes.size] = 0;
    return (struct span){ copy, bytes.size };
}

static const char *own_string(struct arena *arena, const char *text)
{
    return text ? (const char *)own(arena, span_of(text)).data : NULL;
}

static void set_string(const struct change *change, struct arena *arena)
{
    const char **const target = change->target;
    const char *const copy = own_string(arena, change->name);
    arena_release(arena, *target);
    *target = copy;
}

static void set_input(const struct change *change, struct arena *arena)
{
    struct input *const target = change->target;
    struct input copy = { own_string(arena, change->name) };
    if (copy.name)
        copy.bytes = own(arena, change->value);
    arena_release(arena, target->name);
    arena_release(arena, target->bytes.data);
    *target = copy;
}

/* Takes the items of that name out of a list, or all its items if the name is NULL. */
static void forget(struct arena *arena, struct named_list *names, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < names->list.count; i++) {
        const struct named_bytes item = names->list.items[i];
        if (name && strcmp(item.name, name) != 0) {
            names->list.items[kept++] = item;
        } else {
            arena_release(arena, item.name);
            arena_release(arena, item.bytes.data);
        }
    }
    names->list.count = kept;
}

/* Adds an item at the end of the list. Without a name, it empties the list. */
static void append(const struct change *change, struct arena *arena)
{
    struct named_list *const names = change->target;
    if (!change->name) {
        forget(arena, names, NULL);
        return;
    }
    const struct named_bytes item = { own_string(arena, change->name), own(arena, change->value) };
    *APPEND(arena, names->list) = item;
}

/* The same, but an item that has the name already only gets the new value. */
static void put(const struct change *change, struct arena *arena)
{
    struct named_bytes *const earlier = named_find(change->target, span_of(change->name));
    if (!earlier) {
        append(change, arena);
        return;
    }
    const struct span value = own(arena, change->value);
    arena_release(arena, earlier->bytes.data);
    earlier->bytes = value;
}

static dxcy_status change_part(const struct change change)
{
    if (!change.name || strlen(change.name) != NAME_SIZE)
        return refuse(change.context, "no part can be named", change.name,
                      ": a name is exactly 4 bytes, such as RTS0");
    return make(change);
}

dxcy_status dxcy_select_part(dxcy_context *context, const char *name)
{
    return change_part((struct change){ context, put, &context->settings.selected_parts, name });
}

dxcy_status dxcy_ignore_part(dxcy_context *context, const char *name)
{
    return change_part((struct change){ context, put, &context->settings.ignored_parts, name });
}

dxcy_status dxcy_remove_part(dxcy_context *context, const char *name)
{
    return change_part((struct change){ context, put, &context->settings.removed_parts, name });
}

dxcy_status dxcy_add_part(dxcy_context *context, const char *name, const void *data, size_t size)
{
    return change_part(
        (struct change){ context, put, &context->settings.added_parts, name, { data, size } });
}

dxcy_status dxcy_clear_parts(dxcy_context *context)
{
    struct settings *const settings = &context->settings;
    forget(&settings->arena, &settings->selected_parts, NULL);
    forget(&settings->arena, &settings->ignored_parts, NULL);
    forget(&settings->arena, &settings->removed_parts, NULL);
    forget(&settings->arena, &settings->added_parts, NULL);
    return context_run(context, 0, do_nothing, NULL);
}

/* A macro is either defined or known to be undefined, so it leaves the `other` list. */
static dxcy_status change_macro(const struct change change, struct named_list *other)
{
    if (!change.name || change.name[0] == '\0' || strpbrk(change.name, "[]="))
        return refuse(change.context, "no macro can be named", change.name,
                      ": a name is not empty, and has no brackets or '='");
    const dxcy_status status = make(change);
    if (status == DXCY_OK)
        forget(&change.context->settings.arena, other, change.name);
    return status;
}

dxcy_status dxcy_define_macro(dxcy_context *context, const char *name, const char *value)
{
    struct settings *const settings = &context->settings;
    if (name && named_find(&settings->macros, span_of(name)))
        return refuse(context, "the macro", name, " is defined twice");
    return change_macro(
        (struct change){ context, put, &settings->macros, name, span_of(value ? value : "") },
        &settings->undefined_macros);
}

dxcy_status dxcy_undefine_macro(dxcy_context *context, const char *name)
{
    struct settings *const settings = &context->settings;
    return change_macro((struct change){ context, put, &settings->undefined_macros, name },
                        &settings->macros);
}

dxcy_status dxcy_set_include_reader(dxcy_context *context, dxcy_include_reader *reader, void *user)
{
    context->settings.include_reader = reader;
    context->settings.include_reader_user = user;
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_add_include_folder(dxcy_context *context, const char *folder)
{
    return make((struct change){ context, append, &context->settings.include_folders, folder });
}

dxcy_status dxcy_rebind(dxcy_context *context, const char *move)
{
    return make((struct change){ context, append, &context->settings.rebinds, move });
}

dxcy_status dxcy_allow_rule(dxcy_context *context, const char *rule)
{
    return make((struct change){ context, append, &context->settings.allowed_rules, rule });
}

dxcy_status dxcy_set_context_lines(dxcy_context *context, size_t count)
{
    context->settings.context_lines = count;
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_on_bytes_passed(dxcy_context *context,
                                 void (*passed)(void *user, const void *data, size_t size),
                                 void *user)
{
    context->settings.reader = (struct arena_reader){ passed, user };
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_name_option(dxcy_context *context, const char *setting, const char *name)
{
    if (!setting || !name)
        return refuse(context, "the option", setting ? setting : name,
                      " needs both a setting and a name");
    return make(
        (struct change){ context, put, &context->settings.option_names, setting, span_of(name) });
}

dxcy_status dxcy_set_document(dxcy_context *context, size_t number)
{
    if (number == 0)
        return refuse(context, "there is no document", "0", ": they count from 1");
    context->settings.document = number;
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_choose_container(dxcy_context *context, const char *which)
{
    return make((struct change){ context, set_string, &context->settings.chosen_container, which });
}

dxcy_status dxcy_set_wrapper(dxcy_context *context, const char *name, const void *data, size_t size)
{
    return make(
        (struct change){ context, set_input, &context->settings.wrapper, name, { data, size } });
}

dxcy_status dxcy_add_stage(dxcy_context *context, const char *name, const void *data, size_t size)
{
    return make(
        (struct change){ context, append, &context->settings.stages, name, { data, size } });
}

dxcy_status dxcy_set_max_size(dxcy_context *context, size_t size)
{
    context->settings.max_size = size;
    return context_run(context, 0, do_nothing, NULL);
}

static bool is_identifier(const char *text)
{
    for (const char *c = text; *c; c++)
        if (!is_identifier_character((uint8_t)*c))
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
