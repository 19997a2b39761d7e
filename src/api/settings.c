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

static void add_part_name(const struct change *change, struct arena *arena)
{
    struct part_names *const names = change->target;
    if (part_names_has(names, span_of(change->name)))
        return;
    const struct span name = own(arena, span_of(change->name));
    *APPEND(arena, names->list) = name;
}

static void add_part(const struct change *change, struct arena *arena)
{
    struct settings *const settings = &change->context->settings;
    const struct span data = own(arena, change->value);
    for (size_t i = 0; i < settings->added_parts.count; i++) {
        struct added_part *const earlier = &settings->added_parts.items[i];
        if (span_is(earlier->name, change->name)) {
            arena_release(arena, earlier->data.data);
            earlier->data = data;
            return;
        }
    }
    const struct added_part part = { own(arena, span_of(change->name)), data };
    *APPEND(arena, settings->added_parts) = part;
}

static void clear_part_names(struct arena *arena, struct part_names *names)
{
    while (names->list.count > 0)
        arena_release(arena, names->list.items[--names->list.count].data);
}

static void clear_parts(const struct change *change, struct arena *arena)
{
    struct settings *const settings = &change->context->settings;
    clear_part_names(arena, &settings->selected_parts);
    clear_part_names(arena, &settings->ignored_parts);
    clear_part_names(arena, &settings->removed_parts);
    while (settings->added_parts.count > 0) {
        const struct added_part part = settings->added_parts.items[--settings->added_parts.count];
        arena_release(arena, part.name.data);
        arena_release(arena, part.data.data);
    }
}

/* The index of that name among the undefined macros, or their count. */
static size_t find_undefined(const struct settings *settings, const char *name)
{
    size_t index = 0;
    while (index < settings->undefined_macros.count &&
           !span_is(settings->undefined_macros.items[index], name))
        index++;
    return index;
}

/* The same among the defined ones. */
static size_t find_defined(const struct settings *settings, const char *name)
{
    size_t index = 0;
    while (index < settings->macros.count && !span_is(settings->macros.items[index].name, name))
        index++;
    return index;
}

static void define_macro(const struct change *change, struct arena *arena)
{
    struct settings *const settings = &change->context->settings;
    const struct macro macro = { own(arena, span_of(change->name)), own(arena, change->value) };
    *APPEND(arena, settings->macros) = macro;
    const size_t index = find_undefined(settings, change->name);
    if (index < settings->undefined_macros.count) {
        struct span *const names = settings->undefined_macros.items;
        arena_release(arena, names[index].data);
        names[index] = names[--settings->undefined_macros.count];
    }
}

static void undefine_macro(const struct change *change, struct arena *arena)
{
    struct settings *const settings = &change->context->settings;
    if (find_undefined(settings, change->name) == settings->undefined_macros.count) {
        const struct span name = own(arena, span_of(change->name));
        *APPEND(arena, settings->undefined_macros) = name;
    }
    const size_t index = find_defined(settings, change->name);
    if (index < settings->macros.count) {
        struct macro *const macros = settings->macros.items;
        arena_release(arena, macros[index].name.data);
        arena_release(arena, macros[index].value.data);
        macros[index] = macros[--settings->macros.count];
    }
}

/* Without a name, it empties the list. */
static void add_string(const struct change *change, struct arena *arena)
{
    struct strings *const strings = change->target;
    const char *const copy = own_string(arena, change->name);
    if (copy)
        *APPEND(arena, strings->list) = copy;
    while (!copy && strings->list.count > 0)
        arena_release(arena, strings->list.items[--strings->list.count]);
}

static void add_stage(const struct change *change, struct arena *arena)
{
    struct settings *const settings = &change->context->settings;
    if (change->name) {
        const struct input stage = { own_string(arena, change->name), own(arena, change->value) };
        *APPEND(arena, settings->stages) = stage;
    }
    while (!change->name && settings->stages.count > 0) {
        const struct input stage = settings->stages.items[--settings->stages.count];
        arena_release(arena, stage.name);
        arena_release(arena, stage.bytes.data);
    }
}

static void name_option(const struct change *change, struct arena *arena)
{
    struct option_names *const names = &change->context->settings.option_names;
    const char *const name = (const char *)own(arena, change->value).data;
    for (size_t i = 0; i < names->list.count; i++) {
        struct option_name *const earlier = &names->list.items[i];
        if (strcmp(earlier->setting, change->name) == 0) {
            arena_release(arena, earlier->name);
            earlier->name = name;
            return;
        }
    }
    const struct option_name option = { own_string(arena, change->name), name };
    *APPEND(arena, names->list) = option;
}

bool part_names_has(const struct part_names *names, struct span name)
{
    for (size_t i = 0; i < names->list.count; i++)
        if (span_equal(names->list.items[i], name))
            return true;
    return false;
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
    return change_part(
        (struct change){ context, add_part_name, &context->settings.selected_parts, name });
}

dxcy_status dxcy_ignore_part(dxcy_context *context, const char *name)
{
    return change_part(
        (struct change){ context, add_part_name, &context->settings.ignored_parts, name });
}

dxcy_status dxcy_remove_part(dxcy_context *context, const char *name)
{
    return change_part(
        (struct change){ context, add_part_name, &context->settings.removed_parts, name });
}

dxcy_status dxcy_add_part(dxcy_context *context, const char *name, const void *data, size_t size)
{
    return change_part((struct change){ context, add_part, NULL, name, { data, size } });
}

dxcy_status dxcy_clear_parts(dxcy_context *context)
{
    return make((struct change){ context, clear_parts });
}

static dxcy_status change_macro(const struct change change)
{
    if (!change.name || change.name[0] == '\0' || strpbrk(change.name, "[]="))
        return refuse(change.context, "no macro can be named", change.name,
                      ": a name is not empty, and has no brackets or '='");
    return make(change);
}

dxcy_status dxcy_define_macro(dxcy_context *context, const char *name, const char *value)
{
    if (name && find_defined(&context->settings, name) < context->settings.macros.count)
        return refuse(context, "the macro", name, " is defined twice");
    return change_macro(
        (struct change){ context, define_macro, NULL, name, span_of(value ? value : "") });
}

dxcy_status dxcy_undefine_macro(dxcy_context *context, const char *name)
{
    return change_macro((struct change){ context, undefine_macro, NULL, name });
}

dxcy_status dxcy_set_include_reader(dxcy_context *context, dxcy_include_reader *reader, void *user)
{
    context->settings.include_reader = reader;
    context->settings.include_reader_user = user;
    return context_run(context, 0, do_nothing, NULL);
}

dxcy_status dxcy_add_include_folder(dxcy_context *context, const char *folder)
{
    return make((struct change){ context, add_string, &context->settings.include_folders, folder });
}

dxcy_status dxcy_rebind(dxcy_context *context, const char *move)
{
    return make((struct change){ context, add_string, &context->settings.rebinds, move });
}

dxcy_status dxcy_allow_rule(dxcy_context *context, const char *rule)
{
    return make((struct change){ context, add_string, &context->settings.allowed_rules, rule });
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
    return make((struct change){ context, name_option, NULL, setting, span_of(name) });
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
    return make((struct change){ context, add_stage, NULL, name, { data, size } });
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
