#include "parts/fxc/level9.h"

#include "code/fxc/d3d9/model.h"
#include "parts/fxc/rows.h"

static const struct field sampler_fields[] = {
    { "Target", AS_NUMBER(struct sampler_mapping, target), WIRE(2, 1), .required = true,
      .identifies = true },
    { "Texture", AS_NUMBER(struct sampler_mapping, texture), WIRE(0, 1), .required = true },
    { "Sampler", AS_NUMBER(struct sampler_mapping, sampler), WIRE(1, 1), .required = true },
    { "Padding", AS_NUMBER(struct sampler_mapping, padding), WIRE(3, 1), .quiet = true },
};
static const struct record sampler_record = { "a sampler mapping",
                                              RECORD_OF(struct sampler_mapping, sampler_fields) };

static const struct names conversion_names =
    NAMES({ "Float", 0 }, { "Bool", 1 }, { "Int", 2 }, { "UInt", 3 }, { "FLT", 0 });

#define CONVERSION(component)                                                                      \
    AS_ENUM(struct constant_mapping, conversions[component], conversion_names),                    \
        WIRE(8 + (component), 1), .quiet = true

static const struct field constant_fields[] = {
    { "Target", AS_NUMBER(struct constant_mapping, target), WIRE(6, 2), .required = true,
      .identifies = true },
    { "Buffer", AS_NUMBER(struct constant_mapping, buffer), WIRE(0, 2), .required = true },
    { "Register", AS_NUMBER(struct constant_mapping, first), WIRE(2, 2), .required = true },
    { "Count", AS_NUMBER(struct constant_mapping, count), WIRE(4, 2), .default_value = 1 },
    { "X", CONVERSION(0) },
    { "Y", CONVERSION(1) },
    { "Z", CONVERSION(2) },
    { "W", CONVERSION(3) },
};
static const struct record constant_record = {
    "a constant mapping", RECORD_OF(struct constant_mapping, constant_fields)
};

static const struct field loop_fields[] = {
    { "Target", AS_NUMBER(struct loop_mapping, target), WIRE(6, 2), .required = true,
      .identifies = true },
    { "Buffer", AS_NUMBER(struct loop_mapping, buffer), WIRE(0, 2), .required = true },
    { "Register", AS_NUMBER(struct loop_mapping, source), WIRE(2, 2), .required = true },
    { "Component", AS_NUMBER(struct loop_mapping, component), WIRE(4, 2) },
};
static const struct record loop_record = { "a loop mapping",
                                           RECORD_OF(struct loop_mapping, loop_fields) };

static const struct names meaning_names = NAMES({ "PositionOffset", 0 });

static const struct field runtime_fields[] = {
    { "Target", AS_NUMBER(struct runtime_constant, target), WIRE(2, 2), .required = true,
      .identifies = true },
    { "Meaning", AS_ENUM(struct runtime_constant, meaning, meaning_names), WIRE(0, 2) },
};
static const struct record runtime_record = { "a runtime constant",
                                              RECORD_OF(struct runtime_constant, runtime_fields) };

static void check_level9(struct mapper *mapper, void *model)
{
    struct level9 *const shader = model;
    if (shader->comment.size % TOKEN_SIZE != 0 || shader->comment.size > D3D9_LARGEST_COMMENT)
        report_error(mapper->diagnostics, shader->comment_place,
                     "Comment has %zu bytes, but must have a multiple of 4, and at most %d",
                     shader->comment.size, D3D9_LARGEST_COMMENT);
    const size_t errors = mapper->diagnostics->errors;
    shader->code.assembled = d3d9_assemble(mapper->diagnostics, shader->code.assembly);
    if (mapper->diagnostics->errors == errors)
        settle_profile(mapper->diagnostics, &shader->code, &d3d9_profile_names);
}

static void annotate_level9(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    if (((const struct level9 *)model)->code.assembly.text.data)
        node_get(map, "Assembly")->comment =
            "Feature level 9 runs this in place of the model 4 code; edit both";
}

static const struct field head_fields[] = {
    { NULL, AS_NUMBER(struct table_head, count), WIRE(0, 2) },
    { NULL, AS_NUMBER(struct table_head, at), WIRE(2, 2) },
};
static const struct record head_record = { "a table", RECORD_OF(struct table_head, head_fields) };

static const struct field level9_fields[] = {
    { "Samplers", AS_ROWS(struct level9, samplers, sampler_record), .quiet = true },
    { "Constants", AS_ROWS(struct level9, constants, constant_record), .quiet = true },
    { "Loops", AS_ROWS(struct level9, loops, loop_record), .quiet = true },
    { "RuntimeConstants", AS_ROWS(struct level9, runtime_constants, runtime_record),
      .quiet = true },
    { "LoopsLast", AS_BOOL(struct level9, has_loops_last), .quiet = true },

    { "StatedSize", AS_DERIVED(struct level9, size), WIRE(0, 4) },
    { "HeaderVersion", AS_DERIVED(struct level9, header_version), WIRE(4, 4), .hex = true },
    { NULL, AS_NUMBER(struct level9, code_size), WIRE(8, 4) },
    { NULL, AS_NUMBER(struct level9, code_at), WIRE(12, 4) },
    { NULL, AS_RECORD(struct level9, constant_table, head_record), WIRE(16, 4) },
    { NULL, AS_RECORD(struct level9, loop_table, head_record), WIRE(20, 4) },
    { NULL, AS_RECORD(struct level9, unknown_table, head_record), WIRE(24, 4) },
    { NULL, AS_RECORD(struct level9, sampler_table, head_record), WIRE(28, 4) },
    { NULL, AS_RECORD(struct level9, runtime_table, head_record), WIRE(32, 4) },
    { "Profile", AS_ENUM(struct level9, code.version, d3d9_profile_names), .hex = true,
      .when = needs_profile_key },
    { "Comment", AS_BYTES(struct level9, comment), .quiet = true },
    { "Assembly", AS_TEXT(struct level9, code.assembly) },
    { NULL, AS_PLACE(struct level9, code.place) },
    { "Profile", AS_PLACE(struct level9, code.profile_place) },
    { "Comment", AS_PLACE(struct level9, comment_place) },
};
static const struct record level9_record = { "a shader for feature level 9",
                                             RECORD_OF(struct level9, level9_fields),
                                             .check = check_level9, .annotate = annotate_level9 };

/* Reads the header and the code, and leaves the tables alone. */
static bool read_code(struct cursor *data, struct level9 *shader, struct d3d9_program *program)
{
    record_decode(data, &level9_record, 0, shader);
    cursor_seek(data, shader->code_at, "the code");
    return d3d9_read_program(data, program);
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    struct level9 *const shader = body;
    struct d3d9_program program;
    if (!read_code(data, shader, &program))
        return;
    decode_rows(data, shader->sampler_table.at, shader->sampler_table.count, &sampler_record,
                &shader->samplers);
    decode_rows(data, shader->constant_table.at, shader->constant_table.count, &constant_record,
                &shader->constants);
    decode_rows(data, shader->loop_table.at, shader->loop_table.count, &loop_record,
                &shader->loops);
    decode_rows(data, shader->runtime_table.at, shader->runtime_table.count, &runtime_record,
                &shader->runtime_constants);
    shader->has_loops_last =
        shader->loops.count > 0 && shader->unknown_table.at == shader->loop_table.at;
    if (shader->unknown_table.count > 0)
        cursor_fail(data, "its third table has rows, whose layout is not known");

    struct buffer text = { .arena = context->arena };
    d3d9_print_listing(&text, &program);
    shader->code.assembly.text = buffer_span(&text);
    shader->code.version = program.version;
    shader->code.has_profile_line = names_text(&d3d9_profile_names, program.version) != NULL;
    shader->comment = program.comment;
    shader->code.assembled.tokens = program.tokens;
}

static struct table_head encode_table(struct buffer *out, const struct record *row,
                                      const void *list, size_t count)
{
    return (struct table_head){ (uint16_t)count, (uint16_t)encode_rows(out, out->size, row, list) };
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct level9 *const shader = body;
    record_encode(out, &level9_record, 0, shader);
    shader->sampler_table =
        encode_table(out, &sampler_record, &shader->samplers, shader->samplers.count);
    shader->constant_table =
        encode_table(out, &constant_record, &shader->constants, shader->constants.count);
    shader->loop_table = encode_table(out, &loop_record, &shader->loops, shader->loops.count);
    shader->unknown_table = (struct table_head){ 0, shader->has_loops_last ? shader->loop_table.at
                                                                           : (uint16_t)out->size };
    shader->runtime_table = encode_table(out, &runtime_record, &shader->runtime_constants,
                                         shader->runtime_constants.count);
    if (out->size > UINT16_MAX)
        report_error(context->diagnostics, context->place,
                     "the tables end at offset %zu, but the header's offsets reach only to %d",
                     out->size, UINT16_MAX);

    shader->code_at = (uint32_t)out->size;
    const struct d3d9_program program = { shader->code.version, shader->comment,
                                          shader->code.assembled.tokens };
    d3d9_write_program(out, &program);
    shader->code_size = (uint32_t)out->size - shader->code_at;
    derive(context->diagnostics, &shader->size, out->size, WRITE_COMPUTED);
    /* The header says 2_0 even if the code is 2_x. */
    derive(context->diagnostics, &shader->header_version, program.version & ~UINT32_C(0xFF),
           KEEP_STATED);
    record_rewrite(out, 0, &level9_record, 0, shader);
}

static bool list(struct cursor *data, struct buffer *out)
{
    struct level9 shader = { 0 };
    struct d3d9_program program;
    if (read_code(data, &shader, &program))
        d3d9_print_listing(out, &program);
    return cursor_ok(data);
}

const struct part_kind level9_part = {
    BODY("Level9", struct level9, level9_record),
    .names = "Aon9 XNAS XNAP",
    .decode = decode,
    .encode = encode,
    .list = list,
};
