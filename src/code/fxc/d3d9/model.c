#include "code/fxc/d3d9/model.h"

enum {
    END_TOKEN = 0xFFFF,
};

#define UNARY D3D9_RESULT, 2, "dest, source"
#define BINARY D3D9_RESULT, 3, "dest, a, b"
#define TERNARY D3D9_RESULT, 4, "dest, a, b, c"
#define SAMPLE D3D9_RESULT, 3, "dest, address, sampler"
#define COMPARISON D3D9_SOURCES, 2, "a, b"
#define WITH_CONTROLS(opcode, controls) ((opcode) | (controls) << 16)

const struct d3d9_opcode d3d9_opcodes[] = {
    { "nop", 0 },
    { "mov", 1, UNARY },
    { "add", 2, BINARY },
    { "sub", 3, BINARY },
    { "mad", 4, TERNARY },
    { "mul", 5, BINARY },
    { "rcp", 6, UNARY },
    { "rsq", 7, UNARY },
    { "dp3", 8, BINARY },
    { "dp4", 9, BINARY },
    { "min", 10, BINARY },
    { "max", 11, BINARY },
    { "slt", 12, BINARY },
    { "sge", 13, BINARY },
    { "exp", 14, UNARY },
    { "log", 15, UNARY },
    { "lit", 16, UNARY },
    { "dst", 17, BINARY },
    { "lrp", 18, TERNARY },
    { "frc", 19, UNARY },
    { "m4x4", 20, BINARY },
    { "m4x3", 21, BINARY },
    { "m3x4", 22, BINARY },
    { "m3x3", 23, BINARY },
    { "m3x2", 24, BINARY },
    { "call", 25, D3D9_SOURCES, 1, "label" },
    { "callnz", 26, D3D9_SOURCES, 2, "label, condition" },
    { "loop", 27, D3D9_SOURCES, 2, "aL, limits" },
    { "ret", 28 },
    { "endloop", 29 },
    { "label", 30, D3D9_SOURCES, 1, "label" },
    { "dcl", 31, D3D9_DECLARATION, 1, "register" },
    { "pow", 32, BINARY },
    { "crs", 33, BINARY },
    { "sgn", 34, D3D9_RESULT, 4, "dest, source, temporary, temporary" },
    { "abs", 35, UNARY },
    { "nrm", 36, UNARY },
    { "sincos", 37, D3D9_RESULT, 4, "dest, angle, constants, constants" },
    { "rep", 38, D3D9_SOURCES, 1, "count" },
    { "endrep", 39 },
    { "if", 40, D3D9_SOURCES, 1, "condition" },
    { "if_gt", WITH_CONTROLS(41, 1), COMPARISON },
    { "if_eq", WITH_CONTROLS(41, 2), COMPARISON },
    { "if_ge", WITH_CONTROLS(41, 3), COMPARISON },
    { "if_lt", WITH_CONTROLS(41, 4), COMPARISON },
    { "if_ne", WITH_CONTROLS(41, 5), COMPARISON },
    { "if_le", WITH_CONTROLS(41, 6), COMPARISON },
    { "else", 42 },
    { "endif", 43 },
    { "break", 44 },
    { "break_gt", WITH_CONTROLS(45, 1), COMPARISON },
    { "break_eq", WITH_CONTROLS(45, 2), COMPARISON },
    { "break_ge", WITH_CONTROLS(45, 3), COMPARISON },
    { "break_lt", WITH_CONTROLS(45, 4), COMPARISON },
    { "break_ne", WITH_CONTROLS(45, 5), COMPARISON },
    { "break_le", WITH_CONTROLS(45, 6), COMPARISON },
    { "mova", 46, UNARY },
    { "defb", 47, D3D9_BOOLEAN, 2, "register, true or false" },
    { "defi", 48, D3D9_INTEGERS, 5, "register, x, y, z, w" },
    { "texkill", 65, D3D9_RESULT, 1, "register" },
    { "texld", 66, SAMPLE },
    { "texldp", WITH_CONTROLS(66, 1), SAMPLE },
    { "texldb", WITH_CONTROLS(66, 2), SAMPLE },
    { "expp", 78, UNARY },
    { "logp", 79, UNARY },
    { "def", 81, D3D9_FLOATS, 5, "register, x, y, z, w" },
    { "cmp", 88, TERNARY },
    { "dp2add", 90, TERNARY },
    { "dsx", 91, UNARY },
    { "dsy", 92, UNARY },
    { "texldd", 93, D3D9_RESULT, 5, "dest, address, sampler, ddx, ddy" },
    { "texldl", 95, SAMPLE },
    { NULL },
};

const struct names d3d9_profile_names = NAMES(
    { "vs_2_0", 0xFFFE0200 }, { "vs_2_x", 0xFFFE0201 }, { "ps_2_0", 0xFFFF0200 },
    { "ps_2_x", 0xFFFF0201 }, { "lib_4_0_vs_2_0", 0x4C560200 }, { "lib_4_0_vs_2_x", 0x4C560201 },
    { "lib_4_0_ps_2_0", 0x4C500200 }, { "lib_4_0_ps_2_x", 0x4C500201 });

const struct names d3d9_register_types = NAMES(
    { "r", D3D9_TYPE(0) }, { "v", D3D9_TYPE(1) }, { "c", D3D9_CONSTANT }, { "t", D3D9_ADDRESS },
    { "a", D3D9_ADDRESS }, { "oD", D3D9_TYPE(5) }, { "oT", D3D9_TYPE(6) }, { "i", D3D9_INTEGER },
    { "oC", D3D9_TYPE(8) }, { "s", D3D9_SAMPLER }, { "b", D3D9_TYPE(14) }, { "l", D3D9_TYPE(18) });

const struct names d3d9_single_registers =
    NAMES({ "oPos", D3D9_TYPE(4) }, { "oFog", D3D9_TYPE(4) + 1 }, { "oPts", D3D9_TYPE(4) + 2 },
          { "oDepth", D3D9_TYPE(9) }, { "aL", D3D9_TYPE(15) });

const struct names d3d9_result_modifiers = NAMES({ "sat", 1 }, { "pp", 2 }, { "centroid", 4 });

const struct names d3d9_usages = NAMES(
    { "position", 0 }, { "blendweight", 1 }, { "blendindices", 2 }, { "normal", 3 }, { "psize", 4 },
    { "texcoord", 5 }, { "tangent", 6 }, { "binormal", 7 }, { "tessfactor", 8 }, { "positiont", 9 },
    { "color", 10 }, { "fog", 11 }, { "depth", 12 }, { "sample", 13 });

const struct names d3d9_sampler_kinds = NAMES({ "2d", 2 }, { "cube", 3 }, { "volume", 4 });

const struct names d3d9_precisions = NAMES({ "min16f", 1 }, { "min2_8f", 2 });

const struct d3d9_opcode *d3d9_opcode_of(uint32_t first)
{
    for (const struct d3d9_opcode *opcode = d3d9_opcodes; opcode->name; opcode++)
        if (opcode->code == bits_get(first, BITS(0, 24)))
            return opcode;
    return NULL;
}

uint64_t d3d9_stated_size(struct span tokens)
{
    const uint32_t first = tokens.size >= TOKEN_SIZE ? load_u32(tokens.data) : 0;
    const struct bits following = (uint16_t)first == D3D9_COMMENT ? BITS(16, 15) : BITS(24, 4);
    return (UINT64_C(1) + bits_get(first, following)) * TOKEN_SIZE;
}

static uint32_t comment_token(size_t size)
{
    return D3D9_COMMENT | (uint32_t)(size / TOKEN_SIZE) << 16;
}

bool d3d9_read_program(struct cursor *data, struct d3d9_program *program)
{
    *program = (struct d3d9_program){ cursor_u32(data, "the code's version") };
    size_t start = data->at;
    while (cursor_ok(data)) {
        const size_t at = data->at;
        const uint32_t first = cursor_u32(data, "an instruction, or the code's end token");
        if (first == END_TOKEN) {
            program->tokens = span_slice(data->bytes, start, at - start);
            break;
        }
        const struct span rest =
            cursor_bytes(data, d3d9_stated_size(span_from(data->bytes, at)) - TOKEN_SIZE,
                         "an instruction's operands");
        if (at == start && program->comment.size == 0 && rest.size > 0 &&
            first == comment_token(rest.size)) {
            program->comment = rest;
            start = data->at;
        }
    }
    return cursor_ok(data);
}

void d3d9_write_program(struct buffer *out, const struct d3d9_program *program)
{
    buffer_u32(out, program->version);
    if (program->comment.size > 0)
        buffer_u32(out, comment_token(program->comment.size));
    buffer_append(out, program->comment);
    buffer_append(out, program->tokens);
    buffer_u32(out, END_TOKEN);
}
