#include "parts/program.h"

#include "base/limits.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/parse/parse.h"
#include "code/dxil/print/print.h"
#include "code/dxil/shader/shader.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    MAGIC_AT = 8,
    /* "DXIL". */
    MAGIC = 0x4C495844,
    HEADER_SIZE = 24,
};

static bool has_ir(const void *model)
{
    const struct program *const program = model;
    return program->ir.locate || program->ir.text.data;
}

static bool lacks_ir(const void *model)
{
    return !has_ir(model);
}

#define TARGET(index) AS_DERIVED(struct program, targets[index])

static const struct field program_fields[] = {
    { "MajorVersion", TARGET(PROGRAM_MAJOR), WIRE_BITS(0, 1, 4, 4) },
    { "MinorVersion", TARGET(PROGRAM_MINOR), WIRE_BITS(0, 1, 0, 4) },
    { "ShaderKind", TARGET(PROGRAM_KIND), .names = &shader_kind_names, WIRE(2, 2) },
    { "Size", AS_DERIVED(struct program, words), WIRE(4, 4) },
    { NULL, AS_NUMBER(struct program, magic), WIRE(MAGIC_AT, 4) },
    { "DXILMajorVersion", TARGET(PROGRAM_DXIL_MAJOR), WIRE(13, 1) },
    { "DXILMinorVersion", TARGET(PROGRAM_DXIL_MINOR), WIRE(12, 1) },
    { "DXILOffset", AS_DERIVED(struct program, bitcode_offset), WIRE(16, 4) },
    { "DXILSize", AS_DERIVED(struct program, bitcode_size), WIRE(20, 4) },
    { "BeforeBitcode", AS_BYTES(struct program, before_bitcode), .quiet = true },
    { "IR", AS_TEXT(struct program, ir) },
    { "DXIL", AS_BYTES(struct program, bitcode), .when = lacks_ir,
      .only_for = "a program without IR" },
    { "OriginalBitcode", AS_BYTES(struct program, original), .quiet = true, .when = has_ir,
      .only_for = "a program with IR" },
    { "OriginalBitcode", AS_PLACE(struct program, original_place) },
    { "AfterBitcode", AS_BYTES(struct program, after_bitcode), .quiet = true },
    { NULL, AS_PLACE(struct program, place) },
};

static const struct field *target_field(size_t target)
{
    const size_t offset = offsetof(struct program, targets) + target * sizeof(struct derived);
    const struct field *field = program_fields;
    while (field->offset != offset)
        field++;
    return field;
}

static void copy_targets(struct program *program)
{
    const struct derived *const targets = program->targets;
    program->major = (uint8_t)targets[PROGRAM_MAJOR].written;
    program->minor = (uint8_t)targets[PROGRAM_MINOR].written;
    program->shader_kind = (uint16_t)targets[PROGRAM_KIND].written;
}

/* What a module says of its header. */
struct implied_targets {
    uint32_t values[PROGRAM_TARGETS];
    bool is_known[PROGRAM_TARGETS];
    /* Why one is not known. */
    const char *problem;
};

static struct implied_targets implied_by(const struct dxil_module *module)
{
    if (!module)
        return (struct implied_targets){ .problem = NULL };
    struct dxil_problem problem = { 0 };
    const struct dxil_target target = dxil_read_target(module->arena, module, &problem);
    const bool has_model =
        !problem.message || (target.stage != SHADER_INVALID && target.shader_model.major != 0);
    const bool has_version = !problem.message || target.dxil.major != 0;
    return (struct implied_targets){
        { target.shader_model.major, target.shader_model.minor, target.stage, target.dxil.major,
          target.dxil.minor },
        { has_model, has_model, has_model, has_version, has_version },
        problem.message,
    };
}

static const char *target_text(struct arena *arena, size_t target, uint32_t value)
{
    const char *const name = target == PROGRAM_KIND ? names_text(&shader_kind_names, value) : NULL;
    return name ? name : arena_printf(arena, "%" PRIu32, value);
}

static void settle_targets(struct diagnostics *diagnostics, struct program *program)
{
    const struct implied_targets implied = implied_by(program->code.module);
    struct enumeration missing = { .text.arena = diagnostics->arena };
    for (size_t i = 0; i < PROGRAM_TARGETS; i++) {
        struct derived *const target = &program->targets[i];
        const bool is_absent = target->state == DERIVED_ABSENT;
        target->written = is_absent ? implied.values[i] : target->value;
        if (is_absent && lacks_ir(program))
            report_error(diagnostics, program->place, "a program header needs the key '%s'",
                         target_field(i)->key);
        else if (is_absent && !implied.is_known[i])
            enumeration_add(&missing, span_of(target_field(i)->key));
        if (target->state != DERIVED_STATED || !implied.is_known[i] ||
            target->value == implied.values[i])
            continue;
        const char *const stated = target_text(diagnostics->arena, i, target->value);
        report_warning(diagnostics, target->place,
                       "%s is %s, but !dx.%s in the IR says %s; remove the key to follow the IR, "
                       "or keep it silently with { force: %s }",
                       target_field(i)->key, stated,
                       i < PROGRAM_DXIL_MAJOR ? "shaderModel" : "version",
                       target_text(diagnostics->arena, i, implied.values[i]), stated);
    }
    if (missing.count > 0)
        report_error(diagnostics, located_place(&program->ir, 0),
                     "the program header does not follow from the IR: %s; or else give the Program "
                     "%s",
                     implied.problem, buffer_string(&missing.text));
    copy_targets(program);
}

static struct span bitcode_of(const struct dxil_module *module)
{
    struct buffer bitcode = { .arena = module->arena };
    dxil_write(module, &bitcode);
    return buffer_span(&bitcode);
}

/* Appends the text, or says why the bitcode has none. */
static const char *print_bitcode(struct span bitcode, struct buffer *text)
{
    const char *problem = NULL;
    const struct dxil_module *const module = dxil_read(text->arena, bitcode, &problem);
    return module ? dxil_print(module, text) : problem;
}

/* Parses what print_bitcode() gave. If that fails, the result is NULL and `problem` says why. */
static const struct dxil_module *parse_printed(struct arena *arena, struct span text,
                                               const char **problem)
{
    struct diagnostics unheard = { .arena = arena };
    const struct dxil_module *const module = dxil_parse(&unheard, located_file(arena, text));
    for (size_t i = unheard.list.count; !module && i-- > 0;)
        if (unheard.list.items[i].severity == SEVERITY_ERROR)
            *problem =
                arena_printf(arena, "line %" PRIu32 " of its listing does not assemble: %s",
                             unheard.list.items[i].place.line, unheard.list.items[i].message);
    return module;
}

/*
 * The original holds the same module as the text if its own listing assembles to the same bytes. So
 * an edit of comments or spacing keeps the original, and so does a release that prints other ones.
 */
static void prefer_original(struct diagnostics *diagnostics, struct program *program)
{
    struct buffer text = { .arena = diagnostics->arena };
    const char *problem = print_bitcode(program->original, &text);
    const struct dxil_module *const module =
        problem ? NULL : parse_printed(text.arena, buffer_span(&text), &problem);
    if (!module)
        report_error(diagnostics, program->original_place,
                     "OriginalBitcode cannot be compared with the IR: %s; remove the key to "
                     "assemble the IR",
                     problem);
    else if (span_equal(bitcode_of(module), program->bitcode))
        program->bitcode = program->original;
}

static void check_program(struct mapper *mapper, void *model)
{
    struct program *const program = model;
    if (has_ir(program)) {
        program->code.module = dxil_parse(mapper->diagnostics, program->ir);
        if (!program->code.module)
            return;
        program->bitcode = bitcode_of(program->code.module);
    }
    if (program->original_place.line > 0)
        prefer_original(mapper->diagnostics, program);
    settle_targets(mapper->diagnostics, program);
}

static void annotate_program(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    const struct program *const program = model;
    if (has_ir(program))
        node_get(map, "IR")->comment = program->comment;
    if (program->original.size > 0)
        node_get(map, "OriginalBitcode")->comment =
            "DXC did not write this; a build uses it until the IR is edited";
}

static const struct record program_record = { "a program header",
                                              RECORD_OF(struct program, program_fields),
                                              .check = check_program,
                                              .annotate = annotate_program };

/* The bytes from the cursor to the end that Size gives. Fewer than 4 are only padding. */
static struct span bytes_after(const struct cursor *data, const struct program *program)
{
    const bool is_inside = program->words.value <= data->bytes.size / 4;
    const size_t end = is_inside ? 4 * (size_t)program->words.value : 0;
    const struct span after = span_from(span_slice(data->bytes, 0, end), data->at);
    return span_slice(after, 0, after.size >= 4 ? after.size : 0);
}

static void decode_bytes(struct cursor *data, struct program *program)
{
    record_decode(data, &program_record, 0, program);
    if (cursor_ok(data) && program->magic != MAGIC) {
        data->at = MAGIC_AT;
        cursor_fail(data, "the program header has 0x%08" PRIX32 " where 'DXIL' belongs",
                    program->magic);
    }
    for (size_t i = 0; i < PROGRAM_TARGETS; i++)
        program->targets[i].state = DERIVED_STATED;
    copy_targets(program);

    cursor_seek(data, (uint64_t)MAGIC_AT + program->bitcode_offset.value, "the bitcode");
    program->before_bitcode = span_from(span_slice(data->bytes, 0, data->at), HEADER_SIZE);
    program->bitcode = cursor_bytes(data, program->bitcode_size.value, "the bitcode");
    const struct span after = bytes_after(data, program);
    /* For zeros alone, a forced Size is enough. */
    if (program->before_bitcode.size > 0 || !span_is_all(after, 0))
        program->after_bitcode = after;
}

static const char *comment_on(const struct part_context *context)
{
    if (span_is(context->name, "STAT"))
        return "only for reflection: this module never runs";
    if (span_is(context->name, "ILDB"))
        return context->shader->data.size > 0
                   ? "only for debuggers: the code that runs is in the DXIL part"
                   : NULL;
    return context->debug_shader->data.size > 0
               ? "this is the code that runs; dxc -dumpbin shows the copy in ILDB instead"
               : NULL;
}

/* Keeps the module that the text gives, so that the lint sees what it will see in a build. */
static void disassemble(struct part_context *context, struct program *program)
{
    struct buffer text = { .arena = context->arena };
    uint64_t *const listed = &context->file->bytes_listed;
    const char *problem =
        *listed <= LIMIT_LISTED_BYTES ? print_bitcode(program->bitcode, &text) : NULL;
    const bool is_listable = !problem;
    *listed += text.size;
    if (!problem && *listed > LIMIT_LISTED_BYTES)
        problem = arena_printf(text.arena,
                               "the listings of the container pass the limit of %" PRIu64 " MiB",
                               LIMIT_LISTED_BYTES / MIB);
    const struct span listing = { (const uint8_t *)buffer_string(&text), text.size };
    if (!problem)
        program->code.module = parse_printed(context->arena, listing, &problem);
    if (!program->code.module) {
        const char *const way_out = is_listable ? advice(context->file->diagnostics,
                                                         "; {dxcy_listing} prints it all the same")
                                                : "";
        context->warning = arena_printf(context->arena, "is kept as hex: %s%s", problem, way_out);
        return;
    }
    program->ir.text = listing;
    program->comment = comment_on(context);
    if (!span_equal(bitcode_of(program->code.module), program->bitcode))
        program->original = program->bitcode;
    const struct implied_targets implied = implied_by(program->code.module);
    for (size_t i = 0; i < PROGRAM_TARGETS; i++)
        if (implied.is_known[i])
            derive(NULL, &program->targets[i], implied.values[i], KEEP_AND_WARN);
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    decode_bytes(data, body);
    if (!cursor_ok(data) || !context->file->disassembles)
        return;
    struct program *const program = body;
    /* A forced Size would be wrong after an edit. */
    program->after_bitcode = bytes_after(data, program);
    disassemble(context, program);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct program *const program = body;
    const size_t start = HEADER_SIZE + program->before_bitcode.size;
    program->magic = MAGIC;
    derive(context->diagnostics, &program->bitcode_offset, start - MAGIC_AT, WRITE_COMPUTED);
    derive(context->diagnostics, &program->bitcode_size, program->bitcode.size, KEEP_AND_WARN);
    /* As in LLVM, a stated size of the bitcode counts towards the whole. */
    const uint64_t bitcode_size = program->bitcode_size.state == DERIVED_STATED
                                      ? program->bitcode_size.written
                                      : program->bitcode.size;
    derive(context->diagnostics, &program->words,
           (start + bitcode_size + program->after_bitcode.size + 3) / 4, KEEP_AND_WARN);
    record_encode(out, &program_record, 0, program);
    buffer_append(out, program->before_bitcode);
    buffer_append(out, program->bitcode);
    buffer_append(out, program->after_bitcode);
}

bool program_of(struct arena *arena, struct span data, struct program *program)
{
    struct cursor cursor = cursor_over(arena, data);
    *program = (struct program){ 0 };
    decode_bytes(&cursor, program);
    return cursor_ok(&cursor);
}

const struct program_code *program_code(struct arena *arena, struct program *program)
{
    struct program_code *const code = &program->code;
    if (code->shader || code->problem)
        return code;
    if (!code->module)
        code->module = dxil_read(arena, program->bitcode, &code->problem);
    const char *same_problem = NULL;
    const struct dxil_module *const declarations =
        code->module ? code->module
                     : dxil_read_declarations(arena, program->bitcode, &same_problem);
    code->shader = declarations ? dxil_read_shader(arena, declarations) : NULL;
    return code;
}

static bool list(struct cursor *data, struct buffer *out)
{
    struct program program = { 0 };
    decode_bytes(data, &program);
    if (cursor_ok(data))
        data->problem = print_bitcode(program.bitcode, out);
    return cursor_ok(data);
}

const struct part_kind program_part = {
    BODY("Program", struct program, program_record),
    .names = "DXIL ILDB STAT",
    .decode = decode,
    .encode = encode,
    .list = list,
    .is_bulk = true,
};
