#include "api/build_ir.h"

#include "api/document.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/parse/parse.h"
#include "code/dxil/print/print.h"
#include "code/dxil/shader/strip.h"
#include "derive/from_code/from_code.h"
#include "derive/from_code/problem.h"
#include "parts/debug_name.h"
#include "parts/opaque.h"
#include "parts/program.h"
#include "rootsig/metadata/metadata.h"
#include "text/hex.h"

#include <inttypes.h>

/* The named metadata for a root signature: DXC's holds its bytes, and clang's its elements. */
#define DXC_ROOT_SIGNATURE "dx.rootSignature"
#define CLANG_ROOT_SIGNATURES "dx.rootsignatures"

/* The minor versions of the first validators that accept these parts. */
enum {
    FIRST_WITH_DEBUG_NAME = 1,
    FIRST_WITH_HASH = 5,
};

struct builder {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct dxil_module *module;
    struct module_origin origin;
    /* The input, if that was bitcode, for as long as the module is unchanged. */
    struct span bitcode;
    const struct dxil_shader *shader;
    struct container container;
};

/* NULL if the file may be a listing or bitcode. */
static const char *wrong_kind(const struct diagnostics *diagnostics, const struct input_file *file)
{
    if (file->kind == INPUT_YAML)
        return advice(diagnostics, "this is YAML, not a DXIL listing; build it without {DXCY_IR}");
    if (file->kind == INPUT_EMPTY)
        return "the file is empty; it should be a DXIL listing or bitcode";
    if (file->kind == INPUT_OTHER_BINARY)
        return "this is neither text nor LLVM bitcode, which starts with the bytes 42 43 C0 DE";
    if (file->kind != INPUT_BITCODE && !input_is_text(file))
        return "this is, or holds, a whole container and not a bare DXIL module; dxc2yaml prints "
               "its listing";
    return NULL;
}

static bool read_module(struct builder *builder, const struct input_file *file)
{
    const char *problem = wrong_kind(builder->diagnostics, file);
    if (!problem && file->kind == INPUT_BITCODE) {
        builder->bitcode = file->bytes;
        builder->module = dxil_read(builder->arena, file->bytes, &problem);
    } else if (!problem) {
        builder->origin.listing = located_file(builder->arena, file->text);
        builder->module = dxil_parse(builder->diagnostics, builder->origin.listing);
    }
    if (!builder->module && problem)
        report_error(builder->diagnostics, NOWHERE, "%s", problem);
    builder->origin.module = builder->module;
    return builder->module != NULL;
}

static bool read_shader(struct builder *builder)
{
    const struct dxil_shader *const shader = dxil_read_shader(builder->arena, builder->module);
    const struct dxil_global *const function =
        dxil_as_global(builder->module, shader->main.function);
    struct dxil_problem problem = shader->problem;
    if (shader->target.stage == SHADER_LIBRARY)
        problem = (struct dxil_problem){
            "!dx.shaderModel says that this is a library. A library needs an RDAT part, which "
            "cannot be made from the module yet; dump the library's container with its code as "
            "text, and edit that",
            dxil_find_named(builder->module, "dx.shaderModel")->operands.items[0]
        };
    else if (!problem.message && !function && shader->target.stage != SHADER_HULL)
        problem = (struct dxil_problem){ "the entry point in !dx.entryPoints has no function; give "
                                         "it as the first operand, as in void ()* @main",
                                         shader->main.node };
    else if (!problem.message && function && !function->body)
        problem = (struct dxil_problem){
            "the entry point's function in !dx.entryPoints is declared but has no body, as in the "
            "module of a STAT part; use that of the DXIL part",
            shader->main.node
        };
    if (problem.message)
        report_problem(builder->diagnostics, SEVERITY_ERROR, &builder->origin, problem);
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
    const uint64_t version[] = {
        dxil_metadata_value(module, dxil_number(module, DXIL_I32, 1)),
        dxil_metadata_value(module, dxil_number(module, DXIL_I32, target->shader_model.minor)),
    };
    struct dxil_named_metadata named = { span_of("dx.valver") };
    *APPEND(builder->arena, named.operands) = dxil_add_node(module);
    dxil_set_node(module, named.operands.items[0], DXIL_METADATA_TUPLE, false, version,
                  COUNT_OF(version));
    *APPEND(builder->arena, module->named_metadata) = named;
    report_warning(builder->diagnostics, NOWHERE,
                   "the module has no !dx.valver, so it is given 1.%" PRIu32
                   ", the first validator version that accepts its shader model",
                   target->shader_model.minor);
    builder->bitcode = (struct span){ NULL, 0 };
    builder->shader = dxil_read_shader(builder->arena, module);
}

/* Returns the zeroed body, for the caller to fill in. */
static void *add_part(struct builder *builder, const char *name, const struct part_kind *kind)
{
    void *const body = arena_array(builder->arena, 1, kind->body.size);
    *APPEND(builder->arena, builder->container.parts) =
        (struct part){ .name = span_of(name), .body = { &kind->body, body } };
    return body;
}

static void add_data(struct builder *builder, const char *name, struct span data)
{
    *(struct span *)add_part(builder, name, &data_part) = data;
}

static bool add_parts_from_code(struct builder *builder)
{
    for (size_t i = 0; i < FROM_CODE_PARTS; i++) {
        const struct expected_part part =
            from_code_expect(builder->arena, builder->shader, span_of(from_code_names[i]));
        if (!report_expected(builder->diagnostics, &builder->origin, &part))
            return false;
        if (part.is_required)
            add_data(builder, from_code_names[i], part.data);
    }
    return true;
}

/* Empty after an error. */
static struct span compile_clang_signature(struct builder *builder)
{
    struct buffer listing = { .arena = builder->arena };
    struct buffer data = { .arena = builder->arena };
    struct span text = builder->origin.listing.text;
    if (!text.data) {
        const char *const problem = dxil_print(builder->module, &listing);
        if (problem) {
            report_error(builder->diagnostics, NOWHERE, "%s", problem);
            return buffer_span(&data);
        }
        text = buffer_span(&listing);
    }
    struct root_signature signature = { 0 };
    struct span function = dxil_name_of(builder->module, NULL, builder->shader->main.function);
    if (metadata_read(builder->diagnostics, text, &function, &signature))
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
    if (data.size > 0)
        add_data(builder, "RTS0", data);
    if (dxil_remove_named(builder->module, DXC_ROOT_SIGNATURE) ||
        dxil_remove_named(builder->module, CLANG_ROOT_SIGNATURES))
        builder->bitcode = (struct span){ NULL, 0 };
}

/* The module as it is now, padded to whole words. */
static struct span current_bitcode(const struct builder *builder)
{
    struct buffer bitcode = { .arena = builder->arena };
    if (builder->bitcode.size > 0)
        buffer_append(&bitcode, builder->bitcode);
    else
        dxil_write(builder->module, &bitcode);
    buffer_align(&bitcode, 0);
    return buffer_span(&bitcode);
}

static void add_program(struct builder *builder, const char *name, struct span bitcode)
{
    const struct dxil_target *const target = &builder->shader->target;
    struct program *const program = add_part(builder, name, &program_part);
    program->bitcode = bitcode;
    program->targets[PROGRAM_MAJOR].written = target->shader_model.major;
    program->targets[PROGRAM_MINOR].written = target->shader_model.minor;
    program->targets[PROGRAM_KIND].written = target->stage;
    program->targets[PROGRAM_DXIL_MAJOR].written = target->dxil.major;
    program->targets[PROGRAM_DXIL_MINOR].written = target->dxil.minor;
}

/* As with `dxc -Zi -Zss -Qembed_debug`, ILDB gets the module as it is, and DXIL a stripped one. */
static void move_debug_info(struct builder *builder)
{
    const struct span bitcode = current_bitcode(builder);
    add_program(builder, "ILDB", bitcode);
    if (!dxil_validator_before(&builder->shader->target, FIRST_WITH_DEBUG_NAME)) {
        const struct digest digest = md5_of(bitcode);
        struct debug_name *const debug = add_part(builder, "ILDN", &debug_name_part);
        debug->name = span_of(arena_printf(builder->arena, "%s.pdb",
                                           hex_string(builder->arena, digest_span(&digest))));
    }
    dxil_strip_debug_info(builder->module);
    builder->bitcode = (struct span){ NULL, 0 };
}

static void add_code(struct builder *builder)
{
    const bool has_debug_info = dxil_has_debug_info(builder->module);
    if (has_debug_info)
        move_debug_info(builder);
    if (!dxil_validator_before(&builder->shader->target, FIRST_WITH_HASH)) {
        struct shader_hash *const hash = add_part(builder, "HASH", &shader_hash_part);
        hash->flags = has_debug_info ? HASH_INCLUDES_SOURCE : 0;
    }
    add_program(builder, "DXIL", current_bitcode(builder));
}

static bool check_settings(dxcy_context *context)
{
    const bool is_for_yaml = context->settings.macros.count > 0 || context->settings.document > 1 ||
                             (context->flags & DXCY_EXPAND_ONLY);
    if (is_for_yaml)
        context_misuse(context, "a DXIL listing has no macros and is one document%s",
                       advice(&context->diagnostics,
                              ", so {DXCY_IR} cannot go with {dxcy_define_macro}, "
                              "{DXCY_EXPAND_ONLY} or {dxcy_set_document}"));
    return !is_for_yaml;
}

bool build_from_ir(dxcy_context *context, const struct input *input, struct buffer *out)
{
    struct builder builder = { &context->arena, &context->diagnostics,
                               .container.header.version = { 1, 0 } };
    struct input_file file;
    const size_t errors = context->diagnostics.errors;
    if (!check_settings(context) || !document_open(context, input, &file) ||
        !read_module(&builder, &file) || !read_shader(&builder))
        return false;
    settle_validator(&builder);
    if (!add_parts_from_code(&builder))
        return false;
    move_root_signature(&builder);
    add_code(&builder);
    if (context->diagnostics.errors > errors ||
        !container_encode(document_file_context(context), &builder.container, out))
        return false;
    const size_t limit = context->settings.max_size;
    if (limit > 0 && out->size > limit)
        report_error(&context->diagnostics, NOWHERE,
                     "the container would be %zu bytes, but the limit is %zu", out->size, limit);
    return context->diagnostics.errors == errors;
}
