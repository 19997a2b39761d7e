/* Chooses the parts that a view is filled from, the most telling first. */
#include "container/nested.h"
#include "container/traits.h"
#include "parts/features.h"
#include "parts/fxc/library.h"
#include "parts/program.h"
#include "parts/rdat/runtime_data.h"
#include "parts/shader_hash.h"
#include "reflect/readers.h"

static bool take_signatures(struct view_builder *builder, const struct container *container,
                            struct shader_view *view)
{
    bool is_found = false;
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++) {
        const struct part *const part = signature_part(container, role);
        struct view_signature *const signature = &view->signatures[role];
        if (part)
            view_take_signature(builder, part->decoded.value, signature);
        signature->part = part;
        is_found |= part != NULL;
    }
    return is_found;
}

/* A program's header has the stage and shader model even if its bitcode cannot be read. */
static bool take_program_header(const struct container *container, struct shader_view *view)
{
    const struct program *const program = container_find(container, "DXIL", &program_part);
    if (!program)
        return false;
    view->stage = program->shader_kind < SHADER_INVALID ? program->shader_kind : SHADER_INVALID;
    view->major = program->major;
    view->minor = program->minor;
    return true;
}

static bool has_code(const struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++)
        if (part_has_trait(container->parts.items[i].name, TRAIT_CODE))
            return true;
    return false;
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

static bool take_fxc(struct view_builder *builder, const struct container *container,
                     struct shader_view *view)
{
    const bool has_rdef = !view->has_bindings && view_take_rdef(builder, container, view);
    return view_take_declarations(builder, container, view) || has_rdef;
}

static struct span hash_of(const struct container *container)
{
    const struct shader_hash *const hash = container_find(container, "HASH", &shader_hash_part);
    const enum hash_kind kind = container->header.hash.kind;
    if (!hash && (kind == HASH_ZERO || kind == HASH_BYPASS || kind == HASH_PREVIEW))
        return (struct span){ NULL, 0 };
    const struct digest *const digest =
        hash ? &hash->digest.value : &container->header.hash.digest.value;
    return (struct span){ digest->bytes, sizeof digest->bytes };
}

static bool take_shader(struct view_builder *builder, const struct container *container,
                        struct shader_view *view)
{
    *view = (struct shader_view){ .stage = SHADER_INVALID };
    bool is_found = take_signatures(builder, container, view);
    is_found |= take_dxil(builder, container, view);
    is_found |= take_fxc(builder, container, view);
    const uint64_t *const features = container_find(container, "SFI0", &features_part);
    if (features)
        view->features = (struct view_number){ true, *features };
    return is_found || has_code(container);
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

/* A signature that the stage cannot have is known to be empty, with or without its part. */
static void imply_signatures(struct shader_view *view)
{
    const enum shader_kind stage = view->stage;
    if (stage == SHADER_INVALID)
        return;
    const bool has_any = stage < SHADER_COMPUTE || stage == SHADER_MESH;
    view->signatures[ROLE_INPUTS].is_known |= !has_any;
    view->signatures[ROLE_OUTPUTS].is_known |= !has_any;
    view->signatures[ROLE_PATCH_CONSTANTS].is_known |= !has_patch_signature(stage);
}

static void finish(struct shader_view *view)
{
    imply_signatures(view);
    view_sort_bindings(view);
    view_join_arrays(view);
    for (size_t i = 0; i < view->exports.count; i++) {
        struct shader_view *const function = &view->exports.items[i];
        function->entry = unmangled(function->entry);
        finish(function);
    }
}

static bool take_any(struct view_builder *builder, const struct container *container,
                     struct shader_view *view)
{
    return take_shader(builder, container, view) || take_fxc_library(builder, container, view);
}

bool shader_view_of(struct arena *arena, const struct container *container,
                    struct shader_view *view)
{
    struct view_builder builder = view_builder_for(arena, container);
    const bool is_found = take_any(&builder, container, view);
    finish(view);
    view->hash = hash_of(container);
    view->is_cut_short = builder.is_cut_short;
    return is_found;
}

static bool lists_all(const struct shader_view *list, const struct shader_view *declared)
{
    for (size_t i = 0; i < declared->bindings.count; i++)
        if (!view_binding_at(list, &declared->bindings.items[i]))
            return false;
    return true;
}

bool view_is_stale(struct arena *arena, const struct container *container,
                   const struct shader_view *view)
{
    struct view_builder builder = view_builder_for(arena, container);
    struct shader_view code = { .stage = SHADER_INVALID };
    builder.is_brief = true;
    if (!view_take_module(&builder, container, "DXIL", &code) &&
        !view_take_declarations(&builder, container, &code))
        return false;
    for (enum view_property each = 0; each < PROPERTY_COUNT; each++)
        if (view->properties[each].value != code.properties[each].value)
            return true;
    for (size_t i = 0; i < code.bindings.count; i++) {
        const struct view_binding *const declared = &code.bindings.items[i];
        const struct view_binding *const listed = view_binding_at(view, declared);
        if (!listed ||
            (listed->stride != declared->stride && declared->first_register != VIEW_UNASSIGNED))
            return true;
    }
    return memcmp(view->threads, code.threads, sizeof code.threads) != 0;
}

bool runtime_view_of(struct arena *arena, const struct container *container,
                     struct shader_view *view)
{
    struct view_builder builder = view_builder_for(arena, container);
    struct shader_view named;
    const bool is_found = take_any(&builder, container, &named);
    view_sort_bindings(&named);
    *view = (struct shader_view){ .stage = SHADER_INVALID };
    if (view_take_psv(&builder, container, view)) {
        /* DXC believes the program's header too, because the oldest PSV0 has no stage. */
        take_program_header(container, view);
    } else if (!view_take_declarations(&builder, container, view) || lists_all(&named, view)) {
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
