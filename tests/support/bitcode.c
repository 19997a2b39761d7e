#include "bitcode.h"

#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/bitcode/input.h"
#include "code/dxil/print/print.h"
#include "support.h"

#include <inttypes.h>
#include <stdlib.h>

struct script {
    const char *at;
    struct buffer out;
    size_t bits;
};

static void put_fixed(struct script *script, uint64_t value, unsigned width)
{
    for (unsigned i = 0; i < width; i++, script->bits++) {
        if (script->bits % 8 == 0)
            buffer_byte(&script->out, 0);
        script->out.data[script->bits / 8] |= (uint8_t)((value >> i & 1) << script->bits % 8);
    }
}

static void put_chunks(struct script *script, uint64_t value, unsigned width)
{
    do {
        put_fixed(script, value, width - 1);
        value >>= width - 1;
        put_fixed(script, value > 0, 1);
    } while (value > 0);
}

static void put_padding(struct script *script)
{
    put_fixed(script, 0, (unsigned)(32 - script->bits % 32) % 32);
}

static uint64_t take_number(struct script *script)
{
    char *end = NULL;
    const uint64_t number = strtoull(script->at, &end, 0);
    ck_assert_msg(end > script->at, "a number is missing at: %.20s", script->at);
    script->at = end;
    return number;
}

static void put_record(struct script *script)
{
    LIST_OF(uint64_t) operands = { 0 };
    put_fixed(script, 3, 4);
    put_chunks(script, take_number(script), 6);
    for (bool quoted = false; quoted || *script->at != ')';) {
        if (*script->at == '"' || (*script->at == ' ' && !quoted))
            quoted ^= *script->at++ == '"';
        else
            *APPEND(test_arena(), operands) = quoted ? (uint8_t)*script->at++ : take_number(script);
    }
    script->at++;
    put_chunks(script, operands.count, 6);
    for (size_t i = 0; i < operands.count; i++)
        put_chunks(script, operands.items[i], 6);
}

static void put_block(struct script *script, uint64_t id, unsigned outer_width);

static void put_word(struct script *script)
{
    const char first = *script->at++;
    if (first == '(') {
        put_record(script);
    } else if (first == '|') {
        put_padding(script);
    } else if (first == 'f' || first == 'v') {
        const unsigned width = (unsigned)take_number(script);
        script->at++;
        (first == 'f' ? put_fixed : put_chunks)(script, take_number(script), width);
    } else if (first != ' ') {
        script->at--;
        const uint64_t id = take_number(script);
        script->at++;
        put_block(script, id, 4);
    }
}

static void put_block(struct script *script, uint64_t id, unsigned outer_width)
{
    put_fixed(script, 1, outer_width);
    put_chunks(script, id, 8);
    put_chunks(script, 4, 4);
    put_padding(script);
    put_fixed(script, 0, 32);
    const size_t start = script->out.size;
    while (*script->at != '}')
        put_word(script);
    script->at++;
    put_fixed(script, 0, 4);
    put_padding(script);
    buffer_set_u32(&script->out, start - 4, (uint32_t)(script->out.size - start) / 4);
}

struct span bitcode_from(const char *script)
{
    struct script state = { format("(1 1) %s }", script), { .arena = test_arena() } };
    put_fixed(&state, 0xDEC04342, 32);
    put_block(&state, 8, 2);
    ck_assert_str_eq(state.at, "");
    return buffer_span(&state.out);
}

static void append_block(struct bit_input *input, struct buffer *text)
{
    for (enum input_item item; (item = input_next(input)) != INPUT_END;) {
        if (item == INPUT_RECORD) {
            buffer_printf(text, "(%" PRIu64, input->code);
            while (input_left(input) > 0)
                buffer_printf(text, " %" PRIu64, input_take(input));
            buffer_text(text, ") ");
        } else if (input->found.block == BLOCK_BLOCKINFO) {
            input_enter(input);
            input_read_blockinfo(input);
        } else {
            buffer_printf(text, "%u{ ", input->found.block);
            input_enter(input);
            append_block(input, text);
            buffer_text(text, "} ");
        }
    }
}

const char *records_of(struct span bitcode)
{
    struct buffer text = { .arena = test_arena() };
    struct bit_input input;
    input_open(&input, test_arena(), bitcode);
    append_block(&input, &text);
    return input.problem ? format("problem: %s", input.problem) : buffer_string(&text);
}

const char *bitcode_text(struct span bitcode)
{
    struct buffer text = { .arena = test_arena() };
    const char *problem = NULL;
    const struct dxil_module *const module = dxil_read(test_arena(), bitcode, &problem);
    if (module)
        problem = dxil_print(module, &text);
    return problem ? format("problem: %s", problem) : buffer_string(&text);
}

struct span rewritten(struct span bitcode)
{
    struct buffer out = { .arena = test_arena() };
    const char *problem = NULL;
    const struct dxil_module *const module = dxil_read(test_arena(), bitcode, &problem);
    ck_assert_msg(module, "%s", problem);
    dxil_write(module, &out);
    return buffer_span(&out);
}

struct span bitcode_of(struct span container, const char *name)
{
    const struct span part = part_of(container, name);
    return span_slice(part, 8 + load_u32(part.data + 16), load_u32(part.data + 20));
}
