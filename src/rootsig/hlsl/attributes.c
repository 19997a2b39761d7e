#include "rootsig/hlsl/attributes.h"

static bool yields_attribute(struct macro_table *table, const struct token *name, unsigned depth)
{
    if (name->kind != TOKEN_NAME)
        return false;
    struct hlsl_macro *const macro = macro_table_find(table, name->text);
    if (macro || depth > 0)
        dictionary_intern(&table->searched_names, name->text, 0);
    if (!macro || !macro->is_defined || depth > LIMIT_HLSL_DEPTH || table->failed)
        return false;
    if (macro->searched_at == table->changes)
        return macro->yields_attribute;
    /* Set first, so that a macro which names itself ends the search. */
    macro->searched_at = table->changes;
    macro->yields_attribute = false;
    macro_table_charge(table, macro->definition.places[0], macro->definition.text.size);
    struct lexer lexer = lexer_over(table->diagnostics, macro->definition);
    lexer.has_comments = true;
    for (struct token token;
         !macro->yields_attribute && (token = lexer_next(&lexer)).kind != TOKEN_END;)
        macro->yields_attribute =
            token_is_attribute(&token) || yields_attribute(table, &token, depth + 1);
    return macro->yields_attribute;
}

bool macro_yields_attribute(struct macro_table *table, const struct token *name)
{
    return table->names_attribute && yields_attribute(table, name, 0);
}

/* Adds the arguments in brackets, or else the one token that shows that there are none. */
static void read_arguments(struct preprocessor *preprocessor, struct token_list *use)
{
    size_t depth = 0;
    do {
        const struct token token = preprocessor_next(preprocessor);
        if (token.kind == TOKEN_END)
            return;
        depth += token_is(&token, "(");
        depth -= depth > 0 && token_is(&token, ")");
        token_list_add(&preprocessor->table, use, token);
    } while (depth > 0);
}

struct token code_reader_next(struct code_reader *reader)
{
    struct macro_table *const table = &reader->preprocessor.table;
    while (!reader->pending || table->failed) {
        reader->doubt = NULL;
        const struct token token = preprocessor_next(&reader->preprocessor);
        if (!macro_yields_attribute(table, &token))
            return token;
        struct token_list use = { 0 };
        token_list_add(table, &use, token);
        if (macro_has_parameters(macro_table_find(table, token.text)))
            read_arguments(&reader->preprocessor, &use);
        table->doubt = NULL;
        reader->pending = token_list_expand(table, use).first;
        reader->doubt = table->doubt;
    }
    const struct token token = reader->pending->token;
    reader->pending = reader->pending->next;
    return token;
}

struct token_list attribute_argument(struct token_list tokens)
{
    struct token_link *link = tokens.first;
    while (link &&
           !(token_is_attribute(&link->token) && link->next && token_is(&link->next->token, "(")))
        link = link->next;
    if (!link)
        return tokens;
    /* The argument is only strings, so the first ')' ends it. */
    struct token_list argument = { 0 };
    for (link = link->next->next; link && !token_is(&link->token, ")"); link = link->next) {
        argument.first = argument.first ? argument.first : link;
        argument.last = link;
    }
    if (argument.last)
        argument.last->next = NULL;
    return argument;
}
