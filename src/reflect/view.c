/* Chooses the parts that a view is filled from, the most telling first. */
#include "container/traits.h"
#include "parts/features.h"
#include "parts/fxc/library.h"
#include "parts/rdat/runtime_data.h"
#include "parts/shader_hash.h"
#include "reflect/readers.h"

#include <inttypes.h>

/* A program's header has the stage and shader model even if its bitcode cannot be read. */
static bool take_program_header(const struct container *container, struct shader_view *view)
{
    const struct program *const program = container_find(container, "DXIL", &program_part);
    if (!program)
        return false;
    view->stage = known_stage(program->shader_kind);
    view->major = program->major;
    view->minor = program->minor;
    return true;
}

/* STAT and ILDB keep the names and types that DXC strips from the module which runs. */
static bool take_dxil(struct view_builder *builder, const struct container *container,
                      struct shader_view *view)
{
    bool is_found = view_take_module(builder, container, "STAT", view) ||
                    view_take_module(builder, container, "ILDB", view) ||
                    view_take_module(builder, container, "DXIL", view);
    if (!is_found) {
        is_found = view_take_psv(builder, container, view);
        is_found |= take_program_header(container, view);
    }
    const bool may_be_library = view->stage == SHADER_LIBRARY || view->stage == SHADER_INVALID;
    return (may_be_library && view_take_rdat(builder, container, view)) || is_found;
}

static struct span hash_of(const struct container *container)
{
    const struct shader_hash *const hash = container_find(container, "HASH", &shader_hash_part);
    const enum hash_kind kind = container->header.hash.kind;
    if (!hash && (kind == HASH_ZERO || kind == HASH_BYPASS || kind == HASH_PREVIEW))
        return (struct span){ NULL, 0 };
    return digest_span(hash ? &hash->digest.value : &container->header.hash.digest.value);
}

static bool take_shader(struct view_builder *builder, const struct container *container,
                        struct shader_view *view)
{
    *view = (struct shader_view){ .stage = SHADER_INVALID };
    bool is_found = false;
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++) {
        const struct part *const part = signature_part(container, role);
        if (part)
            view->signatures[role] = view_signature_of(builder, part->decoded.value);
        view->signatures[role].part = part;
        is_found |= part != NULL;
    }
    is_found |= take_dxil(builder, container, view);
    is_found |= !view->has_bindings && view_take_rdef(builder, container, view);
    is_found |= view_take_declarations(builder, container, view);
    for (size_t i = 0; i < container->parts.count; i++)
        is_found |= part_has_trait(container->parts.items[i].name, TRAIT_CODE);
    const uint64_t *const features = container_find(container, "SFI0", &features_part);
    if (features)
        view->features = (struct view_number){ true, *features };
    return is_found;
}

/* Keeps one of each run of sorted bindings that have the same register and name. */
static void drop_repeats(struct shader_view *view)
{
    size_t kept = 0;
    for (size_t i = 0; i < view->bindings.count; i++) {
        const struct view_binding *const binding = &view->bindings.items[i];
        const struct view_binding *const last = &view->bindings.items[kept > 0 ? kept - 1 : 0];
        if (kept == 0 || view_compare_slots(last, binding) != 0 ||
            !span_equal(last->name, binding->name))
            view->bindings.items[kept++] = *binding;
    }
    view->bindings.count = kept;
}

/* An fxc library is a container for each function. Its own bindings are those of them all. */
static bool take_fxc_library(struct view_builder *builder, const struct container *container,
                             struct shader_view *view)
{
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        struct shader_view function;
        if (!span_is(part->name, "LIBF") ||
            part_decode(part)->decoded.field != &nested_container_part.body ||
            !take_shader(builder, part->decoded.value, &function))
            continue;
        const struct part *const signature = container_part(part->decoded.value, span_of("LFS0"));
        if (signature)
            function.entry = library_function_name(builder->arena, signature->data);
        *APPEND(builder->arena, view->exports) = function;
        for (size_t j = 0; j < function.bindings.count; j++)
            *APPEND(builder->arena, view->bindings) = function.bindings.items[j];
        view->stage = SHADER_LIBRARY;
        view->major = function.major;
        view->minor = function.minor;
        view->features.is_known |= function.features.is_known;
        view->features.value |= function.features.value;
        view->has_bindings = true;
    }
    view_sort_bindings(view);
    drop_repeats(view);
    return view->exports.count > 0;
}

/* The array's name, if the binding is its element `index` alone. Otherwise empty. */
static struct span array_of(struct arena *arena, const struct view_binding *element, uint32_t index)
{
    const char *const suffix = arena_printf(arena, "[%" PRIu32 "]", index);
    const bool matches = element->count == 1 && span_ends_with(element->name, suffix);
    return span_slice(element->name, 0, matches ? element->name.size - strlen(suffix) : 0);
}

/* Before shader model 5.1, fxc lists an array's elements singly. */
static void join_arrays(struct arena *arena, struct shader_view *view)
{
    struct view_binding *const items = view->bindings.items;
    size_t kept = 0;
    for (size_t i = 0; i < view->bindings.count; kept++) {
        struct view_binding array = items[i++];
        const struct span name = array_of(arena, &array, 0);
        while (name.size > 0 && i < view->bindings.count &&
               items[i].binding_class == array.binding_class && items[i].space == array.space &&
               items[i].first_register - array.first_register == array.count &&
               span_equal(array_of(arena, &items[i], array.count), name)) {
            array.count++;
            i++;
        }
        array.name = name.size > 0 ? name : array.name;
        items[kept] = array;
    }
    view->bindings.count = kept;
}

static void finish(struct arena *arena, struct shader_view *view)
{
    /* A signature that the stage cannot have is known to be empty, with or without its part. */
    if (view->stage != SHADER_INVALID) {
        const bool has_any = view->stage < SHADER_COMPUTE || view->stage == SHADER_MESH;
        view->signatures[ROLE_INPUTS].is_known |= !has_any;
        view->signatures[ROLE_OUTPUTS].is_known |= !has_any;
        view->signatures[ROLE_PATCH_CONSTANTS].is_known |= !has_patch_signature(view->stage);
    }
    view_sort_bindings(view);
    join_arrays(arena, view);
    for (size_t i = 0; i < view->exports.count; i++) {
        struct shader_view *const function = &view->exports.items[i];
        function->entry = unmangled(function->entry);
        finish(arena, function);
    }
}

bool shader_view_of(struct arena *arena, const struct container *container,
                    struct shader_view *view)
{
    struct view_builder builder = view_builder_for(arena, container);
    const bool is_found =
        take_shader(&builder, container, view) || take_fxc_library(&builder, container, view);
    finish(arena, view);
    view->hash = hash_of(container);
    view->is_cut_short = builder.is_cut_short;
    return is_found;
}

/* Whether `view` has each binding of the `code` and, if that is asked for, its stride. */
static bool lists_all(const struct shader_view *view, const struct shader_view *code,
                      bool with_strides)
{
    for (size_t i = 0; i < code->bindings.count; i++) {
        const struct view_binding *const declared = &code->bindings.items[i];
        const struct view_binding *const listed = view_binding_at(view, declared);
        if (!listed || (with_strides && listed->stride != declared->stride &&
                        declared->first_register != VIEW_UNASSIGNED))
            return false;
    }
    return true;
}

bool code_view_of(struct arena *arena, const struct container *container, struct shader_view *view)
{
    struct view_builder builder = view_builder_for(arena, container);
    builder.is_brief = true;
    *view = (struct shader_view){ .stage = SHADER_INVALID };
    const bool is_found = view_take_module(&builder, container, "DXIL", view) ||
                          view_take_declarations(&builder, container, view);
    view_sort_bindings(view);
    return is_found;
}

bool view_is_stale(struct arena *arena, const struct container *container,
                   const struct shader_view *view)
{
    struct shader_view code;
    if (!code_view_of(arena, container, &code))
        return false;
    bool is_stale = memcmp(view->threads, code.threads, sizeof code.threads) != 0;
    for (enum view_property each = 0; each < PROPERTY_COUNT; each++)
        is_stale |= view->properties[each].value != code.properties[each].value;
    return is_stale || !lists_all(view, &code, true);
}

bool runtime_view_of(struct arena *arena, const struct container *container,
                     struct shader_view *view)
{
    struct view_builder builder = view_builder_for(arena, container);
    struct shader_view named;
    const bool is_found =
        take_shader(&builder, container, &named) || take_fxc_library(&builder, container, &named);
    view_sort_bindings(&named);
    *view = (struct shader_view){ .stage = SHADER_INVALID };
    if (view_take_psv(&builder, container, view)) {
        /* DXC believes the program's header too, because the oldest PSV0 has no stage. */
        take_program_header(container, view);
    } else if (!view_take_declarations(&builder, container, view) ||
               lists_all(&named, view, false)) {
        *view = named;
        return is_found;
    }
    memcpy(view->signatures, named.signatures, sizeof view->signatures);
    view->features = named.features;
    view->major = named.major;
    view->minor = named.minor;
    for (size_t i = 0; i < view->bindings.count; i++) {
        struct view_binding *const binding = &view->bindings.items[i];
        const struct view_binding *const same = view_binding_at(&named, binding);
        if (same && same->first_register == binding->first_register) {
            binding->name = same->name;
            binding->buffer = same->buffer;
        }
    }
    return true;
}
