#include "parts/program.h"

#include <inttypes.h>

enum {
    MAGIC_AT = 8,
    /* "DXIL". */
    MAGIC = 0x4C495844,
};

static const struct field program_fields[] = {
    { "MajorVersion", AS_NUMBER(struct program, major), WIRE_BITS(0, 1, 4, 4), .required = true },
    { "MinorVersion", AS_NUMBER(struct program, minor), WIRE_BITS(0, 1, 0, 4), .required = true },
    { "ShaderKind", AS_ENUM(struct program, shader_kind, shader_kind_names), WIRE(2, 2),
      .required = true },
    { "Size", AS_DERIVED(struct program, words), WIRE(4, 4) },
    { NULL, AS_NUMBER(struct program, magic), WIRE(MAGIC_AT, 4) },
    { "DXILMajorVersion", AS_NUMBER(struct program, dxil_major), WIRE(13, 1), .required = true },
    { "DXILMinorVersion", AS_NUMBER(struct program, dxil_minor), WIRE(12, 1), .required = true },
    { "DXILOffset", AS_DERIVED(struct program, bitcode_offset), WIRE(16, 4) },
    { "DXILSize", AS_DERIVED(struct program, bitcode_size), WIRE(20, 4) },
    { "DXIL", AS_BYTES(struct program, bitcode) },
};
static const struct record program_record = { "a program header",
                                              RECORD_OF(struct program, program_fields) };

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct program *const program = body;
    record_decode(data, &program_record, 0, program);
    if (cursor_ok(data) && program->magic != MAGIC) {
        data->at = MAGIC_AT;
        cursor_fail(data, "the program header has 0x%08" PRIX32 " where 'DXIL' belongs",
                    program->magic);
    }
    cursor_seek(data, (uint64_t)MAGIC_AT + program->bitcode_offset.value, "the bitcode");
    program->bitcode = cursor_bytes(data, program->bitcode_size.value, "the bitcode");
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct program *const program = body;
    const size_t header_size = record_wire_size(&program_record, 0);
    program->magic = MAGIC;
    derive(context->diagnostics, &program->bitcode_offset, header_size - MAGIC_AT, WRITE_COMPUTED);
    derive(context->diagnostics, &program->bitcode_size, program->bitcode.size, KEEP_AND_WARN);
    /* As in LLVM, a stated size of the bitcode counts towards the whole. */
    const uint64_t bitcode_size = program->bitcode_size.state == DERIVED_STATED
                                      ? program->bitcode_size.written
                                      : program->bitcode.size;
    derive(context->diagnostics, &program->words, (header_size + bitcode_size + 3) / 4,
           KEEP_AND_WARN);
    record_encode(out, &program_record, 0, program);
    buffer_append(out, program->bitcode);
}

bool program_of(struct arena *arena, struct span data, struct program *program)
{
    struct cursor cursor = cursor_over(arena, data);
    *program = (struct program){ 0 };
    decode(NULL, &cursor, program);
    return cursor_ok(&cursor);
}

const struct part_kind program_part = {
    BODY("Program", struct program, program_record),
    .names = "DXIL ILDB STAT",
    .decode = decode,
    .encode = encode,
};
