#include "code/dxil/parse/places.h"

#include "code/dxil/parse/lexer.h"

enum {
    /* A whole function may stand on one line, and each of its statements may get a message. */
    LONGEST_SEARCH = 4096
};

static struct ir_lexer lexer_at(const struct dxil_module *module, uint32_t source_at)
{
    const size_t at = source_at ? source_at - 1 : module->source.text.size;
    return ir_lexer_at((struct scanner){ NULL, module->source, at });
}

struct place dxil_place(const struct dxil_module *module, uint32_t source_at)
{
    return source_at ? located_place(&module->source, source_at - 1) : NOWHERE;
}

struct span dxil_token_at(const struct dxil_module *module, uint32_t source_at)
{
    return lexer_at(module, source_at).token.text;
}

static bool is_mark(const struct ir_token *token, const char *marks)
{
    return token->kind == IR_MARK && span_has(span_of(marks), token->text.data[0]);
}

/* Passes the `!{` of a tuple, or the `@callee(` of a call. */
static void enter_list(struct ir_lexer *lexer)
{
    while (lexer->token.kind != IR_END) {
        const struct ir_token before = lexer->token;
        ir_lexer_advance(lexer);
        if ((before.kind == IR_GLOBAL && ir_lexer_accept(lexer, "(")) ||
            (is_mark(&before, "!") && ir_lexer_accept(lexer, "{")))
            return;
    }
}

uint32_t dxil_item_at(const struct dxil_module *module, uint32_t source_at, size_t index)
{
    struct ir_lexer lexer = lexer_at(module, source_at);
    enter_list(&lexer);
    for (size_t depth = 0; lexer.token.kind != IR_END; ir_lexer_advance(&lexer)) {
        if (is_mark(&lexer.token, ")]}>") && depth-- == 0)
            break;
        if (index == 0)
            return (uint32_t)lexer.token.at + 1;
        depth += is_mark(&lexer.token, "([{<");
        index -= depth == 0 && is_mark(&lexer.token, ",");
    }
    return source_at;
}

uint32_t dxil_mention_at(const struct dxil_module *module, uint32_t source_at, struct span token)
{
    struct ir_lexer lexer = lexer_at(module, source_at);
    /* A statement may go on over several lines, but people and compilers rarely break one. */
    const struct span near = span_slice(module->source.text, 0, lexer.token.at + LONGEST_SEARCH);
    const size_t line_end = span_find(near, lexer.token.at, '\n');
    while (lexer.token.kind != IR_END && lexer.token.at < line_end) {
        ir_lexer_advance(&lexer);
        if (lexer.token.at < line_end && token.size > 0 && span_equal(lexer.token.text, token))
            return (uint32_t)lexer.token.at + 1;
    }
    return source_at;
}
