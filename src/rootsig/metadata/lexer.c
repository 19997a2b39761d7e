#include "rootsig/metadata/lexer.h"

#include "text/number.h"
#include "text/text.h"

bool metadata_is_name_byte(uint8_t c)
{
    return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == '-' || c == '$';
}

static size_t line_size(struct span text)
{
    size_t size = 0;
    while (size < text.size && text.data[size] != '\n' && text.data[size] != '\r')
        size++;
    return size;
}

static size_t blank_size(struct span text)
{
    size_t size = 0;
    while (size < text.size && (is_space(text.data[size]) || text.data[size] == ';'))
        size += text.data[size] == ';' ? line_size(span_from(text, size)) : 1;
    return size;
}

static size_t token_size(struct span text)
{
    if (text.size == 0)
        return 0;
    size_t size = text.data[0] == '!' || text.data[0] == '@';
    if (size < text.size && text.data[size] == '"') {
        for (size++; size < text.size && text.data[size] != '\n' && text.data[size] != '\r';)
            if (text.data[size++] == '"')
                break;
        return size;
    }
    while (size < text.size && (metadata_is_name_byte(text.data[size]) || text.data[size] == '+'))
        size++;
    uint32_t code = 0;
    size = size > 0 ? size : utf8_decode(text, 0, &code);
    return size > 0 ? size : 1;
}

struct metadata_lexer metadata_lexer_at(struct span text, struct place place)
{
    const size_t start = blank_size(text);
    const size_t size = token_size(span_from(text, start));
    return (struct metadata_lexer){
        .token = span_slice(text, start, size),
        .place = size > 0 ? text_advance(place, span_slice(text, 0, start)) : place,
        .rest = span_from(text, start + size),
    };
}

void metadata_lexer_advance(struct metadata_lexer *scanner)
{
    *scanner = metadata_lexer_at(scanner->rest, text_advance(scanner->place, scanner->token));
}

bool metadata_lexer_accept(struct metadata_lexer *scanner, const char *token)
{
    const bool is_there = span_is(scanner->token, token);
    if (is_there)
        metadata_lexer_advance(scanner);
    return is_there;
}

void metadata_lexer_next_line(struct metadata_lexer *scanner)
{
    *scanner =
        metadata_lexer_at(span_from(scanner->rest, line_size(scanner->rest)), scanner->place);
}

struct span metadata_lexer_name(struct arena *arena, const struct metadata_lexer *scanner)
{
    const struct span text = span_from(scanner->token, 1);
    if (!span_starts_with(text, "\""))
        return text;
    struct buffer name = { .arena = arena };
    for (size_t i = 1; i < text.size && text.data[i] != '"'; i++) {
        uint64_t byte = text.data[i];
        if (byte == '\\' && parse_digits(span_slice(text, i + 1, 2), 16, &byte) == NUMBER_OK)
            i += 2;
        else if (text.data[i] == '\\')
            byte = text.data[i += span_starts_with(span_from(text, i), "\\\\")];
        buffer_byte(&name, (uint8_t)byte);
    }
    return buffer_span(&name);
}
