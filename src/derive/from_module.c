#include "derive/from_module.h"

#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/parse/parse.h"
#include "code/dxil/print/print.h"
#include "code/dxil/shader/strip.h"
#include "derive/from_code/from_code.h"
#include "parts/debug_name.h"
#include "rootsig/metadata/metadata.h"
#include "text/hex.h"

#include <inttypes.h>

/* The named metadata for a root signature: DXC's holds its bytes, and clang's its elements. */
#define DXC_ROOT_SIGNATURE "dx.rootSignature"
#define CLANG_ROOT_SIGNATURES "dx.rootsignatures"

enum {
    /* The minor versions of the first validators that accept these parts. */
    FIRST_WITH_DEBUG_NAME = 1,
    FIRST_WITH_HASH = 5,
    /* The minor version of lib_6_x, a library that must be linked before it can be validated. */
    OFFLINE_MINOR = 15,
};

struct builder {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct dxil_module *module;
    /* The input, if that was bitcode, for as long as the module is unchanged. */
    struct span bitcode;
    const struct dxil_shader *shader;
    struct listing_extras extras;
    struct container *container;
};

static bool read_shader(struct builder *builder)
{
    const struct dxil_shader *const shader = dxil_read_shader(builder->arena, builder->module);
    const struct dxil_global *const function =
        dxil_as_global(builder->module, shader->main.function);
    const bool may_lack_function =
        shader->target.stage == SHADER_HULL || shader->target.stage == SHADER_LIBRARY;
    struct dxil_problem problem = { .node = shader->main.node };
    if (shader->problem.message)
        problem = shader->problem;
    else if (!function && !may_lack_function)
        problem.message = "the entry point in !dx.entryPoints has no function; give it as the "
                          "first operand, as in void ()* @main";
    else if (function && !function->body)
        problem.message = "the entry point's function in !dx.entryPoints is declared but has no "
                          "body, as in the module of a STAT part; use that of the DXIL part";
    if (problem.message)
        report_problem(builder->diagnostics, SEVERITY_ERROR, builder->module, NOWHERE, problem);
    builder->shader = shader;
    return !problem.message;
}

/* Without dx.valver a module is for validator 1.0, which knows only shader model 6.0. */
static void settle_validator(struct builder *builder)
{
    const struct dxil_target *const target = &builder->shader->target;
    if (target->names_validator || target->shader_model.minor == 0)
        return;
    struct dxil_module *const module = builder->module;
    const struct dxil_version validator =
        target->shader_model.minor == OFFLINE_MINOR
            ? (struct dxil_version){ 0, 0 }
            : (struct dxil_version){ 1, target->shader_model.minor };
    const uint64_t version[] = {
        dxil_metadata_value(module, dxil_number(module, DXIL_I32, validator.major)),
        dxil_metadata_value(module, dxil_number(module, DXIL_I32, validator.minor)),
    };
    struct dxil_named_metadata named = { span_of("dx.valver") };
    *APPEND(builder->arena, named.operands) = dxil_add_node(module);
    dxil_set_node(module, named.operands.items[0], DXIL_METADATA_TUPLE, false, version,
                  COUNT_OF(version));
    *APPEND(builder->arena, module->named_metadata) = named;
    report_warning(builder->diagnostics, NOWHERE,
                   "the module has no !dx.valver, so it is given %" PRIu32 ".%" PRIu32
                   ", the first validator version that accepts its shader model",
                   validator.major, validator.minor);
    builder->bitcode = (struct span){ NULL, 0 };
    builder->shader = dxil_read_shader(builder->arena, module);
}

/* Returns the zeroed body, for the caller to fill in. */
static void *add_part(struct builder *builder, const char *name, const struct part_kind *kind)
{
    void *const body = arena_array(builder->arena, 1, kind->body.size);
    *APPEND(builder->arena, builder->container->parts) =
        (struct part){ .name = span_of(name), .body = { &kind->body, body } };
    return body;
}

static bool add_parts_from_code(struct builder *builder)
{
    const bool is_library = builder->shader->target.stage == SHADER_LIBRARY;
    const subobject_list subobjects = builder->extras.subobjects;
    if (subobjects.count > 0 && (!is_library || dxil_find_named(builder->module, SUBOBJECTS_ROOT)))
        report_error(builder->diagnostics, builder->extras.root->place,
                     is_library ? "the module has subobjects in !" SUBOBJECTS_ROOT
                                  " as well as in these comments; remove one"
                                : "only a library has subobjects; remove them from these comments");
    for (size_t i = 0; i < FROM_CODE_PARTS; i++) {
        const struct span name = span_of(from_code_names[i]);
        const struct expected_part part =
            is_library && span_is(name, "RDAT")
                ? from_code_expect_library(builder->arena, builder->shader, subobjects)
                : from_code_expect(builder->arena, builder->shader, name);
        if (!report_expected(builder->diagnostics, builder->module, NOWHERE, &part))
            return false;
        struct part made = { .name = name };
        from_code_set(builder->arena, &made, part.data);
        if (part.is_required)
            *APPEND(builder->arena, builder->container->parts) = made;
    }
    if (is_library && dxil_remove_named(builder->module, SUBOBJECTS_ROOT))
        builder->bitcode = (struct span){ NULL, 0 };
    return true;
}

/* Empty after an error. */
static struct span compile_clang_signature(struct builder *builder)
{
    struct buffer listing = { .arena = builder->arena };
    struct buffer data = { .arena = builder->arena };
    const struct span source = builder->module->source.text;
    const char *const problem = source.data ? NULL : dxil_print(builder->module, &listing);
    struct root_signature signature = { 0 };
    struct span function = dxil_name_of(builder->module, NULL, builder->shader->main.function);
    if (problem)
        report_error(builder->diagnostics, NOWHERE, "%s", problem);
    else if (metadata_read(builder->diagnostics, source.data ? source : buffer_span(&listing),
                           &function, &signature))
        root_signature_encode(builder->diagnostics, &signature, &data);
    return buffer_span(&data);
}

/* The validator refuses a module that still has its root signature. */
static void move_root_signature(struct builder *builder)
{
    struct span data = builder->shader->root_signature;
    if (data.size == 0)
        data = builder->shader->main.root_signature;
    if (dxil_find_named(builder->module, CLANG_ROOT_SIGNATURES) && data.size > 0)
        report_error(builder->diagnostics, NOWHERE,
                     "the module has a root signature both as bytes and in !" CLANG_ROOT_SIGNATURES
                     "; remove one");
    else if (dxil_find_named(builder->module, CLANG_ROOT_SIGNATURES))
        data = compile_clang_signature(builder);
    const struct span carried = builder->extras.signature_data;
    if (data.size == 0)
        data = carried;
    else if (carried.size > 0 && !span_equal(carried, data))
        report_error(builder->diagnostics, builder->extras.root->place,
                     "the module's metadata has another root signature than these comments; remove "
                     "one");
    if (data.size > 0)
        *(struct span *)add_part(builder, "RTS0", &data_part) = data;
    if (dxil_remove_named(builder->module, DXC_ROOT_SIGNATURE) ||
        dxil_remove_named(builder->module, CLANG_ROOT_SIGNATURES))
        builder->bitcode = (struct span){ NULL, 0 };
}

/* Adds the module as it is now, padded to whole words. */
static struct program *add_program(struct builder *builder, const char *name)
{
    struct buffer bitcode = { .arena = builder->arena };
    if (builder->bitcode.size > 0)
        buffer_append(&bitcode, builder->bitcode);
    else
        dxil_write(builder->module, &bitcode);
    buffer_align(&bitcode, 0);
    const struct dxil_target *const target = &builder->shader->target;
    struct program *const program = add_part(builder, name, &program_part);
    program->bitcode = buffer_span(&bitcode);
    program->targets[PROGRAM_MAJOR].written = target->shader_model.major;
    program->targets[PROGRAM_MINOR].written = target->shader_model.minor;
    program->targets[PROGRAM_KIND].written = target->stage;
    program->targets[PROGRAM_DXIL_MAJOR].written = target->dxil.major;
    program->targets[PROGRAM_DXIL_MINOR].written = target->dxil.minor;
    return program;
}

/* As with `dxc -Zi -Zss -Qembed_debug`, ILDB gets a debug module as it is, and DXIL a stripped one.
 */
static void add_code(struct builder *builder)
{
    const struct dxil_target *const target = &builder->shader->target;
    const bool has_debug_info = dxil_has_debug_info(builder->module);
    if (has_debug_info) {
        const struct digest digest = md5_of(add_program(builder, "ILDB")->bitcode);
        if (!dxil_validator_before(target, FIRST_WITH_DEBUG_NAME)) {
            struct debug_name *const debug = add_part(builder, "ILDN", &debug_name_part);
            debug->name = span_of(arena_join(
                builder->arena, hex_string(builder->arena, digest_span(&digest)), ".pdb"));
        }
        dxil_strip_debug_info(builder->module);
        builder->bitcode = (struct span){ NULL, 0 };
    }
    if (!dxil_validator_before(target, FIRST_WITH_HASH)) {
        struct shader_hash *const hash = add_part(builder, "HASH", &shader_hash_part);
        hash->flags = has_debug_info ? HASH_INCLUDES_SOURCE : 0;
    }
    add_program(builder, "DXIL")->code.module = builder->module;
}

static bool read_module(struct builder *builder, struct span listing)
{
    if (builder->bitcode.size == 0) {
        builder->module = dxil_parse(builder->diagnostics, located_file(builder->arena, listing));
        return builder->module &&
               listing_extras_read(builder->diagnostics, listing, &builder->extras);
    }
    const char *problem = NULL;
    builder->module = dxil_read(builder->arena, builder->bitcode, &problem);
    if (!builder->module)
        report_error(builder->diagnostics, NOWHERE, "%s", problem);
    return builder->module != NULL;
}

/* The comments stand for PSV0 too, since that is where a binding that they lack is found. */
static const struct node *tree_of_extras(const struct builder *builder)
{
    struct node *const parts = node_new(builder->arena, NODE_LIST);
    for (size_t i = 0; i < builder->container->parts.count; i++) {
        const struct span name = builder->container->parts.items[i].name;
        const bool is_about_signature = span_is(name, "RTS0") || span_is(name, "PSV0");
        node_push(builder->arena, parts,
                  is_about_signature ? builder->extras.root : node_new(builder->arena, NODE_MAP));
    }
    return node_wrap(builder->arena, "Parts", parts);
}

bool container_from_module(struct diagnostics *diagnostics, struct span bitcode,
                           struct span listing, struct container *model, const struct node **source)
{
    const size_t errors = diagnostics->errors;
    struct builder builder = { diagnostics->arena, diagnostics, .bitcode = bitcode,
                               .container = model };
    *model = (struct container){ .validates = true, .header.version = { 1, 0 } };
    if (!read_module(&builder, listing) || !read_shader(&builder))
        return false;
    settle_validator(&builder);
    if (!add_parts_from_code(&builder))
        return false;
    move_root_signature(&builder);
    add_code(&builder);
    *source = builder.extras.root ? tree_of_extras(&builder) : NULL;
    return diagnostics->errors == errors;
}
