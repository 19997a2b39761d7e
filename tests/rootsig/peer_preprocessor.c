/* Our HLSL preprocessor gives the same tokens as clang 22's, on generated input. */
#include "support/support.h"

#include "rootsig/hlsl/preprocessor.h"

enum {
    SEEDS = 8,
    ROUNDS = 25,
};

#define PICK(state, choices) (choices)[next_random(state) % COUNT_OF(choices)]

static const char *const objects[] = { "A", "B", "C", "AB" };
static const char *const numbers[] = { "N", "M", "K" };

static const char *condition(uint64_t *state, unsigned depth)
{
    static const char *const atoms[] = {
        "0",          "1",          "2",       "7u",   "010",   "0x1F",
        "3L",         "N",          "M",       "K",    "true",  "defined A",
        "defined(N)", "defined(F)", "UNKNOWN", "0ULL", "false", "__has_include(\"once.h\")",
    };
    static const char *const unary[] = { "!", "- ", "~", "+ " };
    static const char *const binary[] = { "||", "&&", "|",  "^",  "&", "==", "!=",
                                          "<",  ">",  "<=", ">=", "+", "-",  "*" };
    static const char *const by_constant[] = { "/", "%", "<<", ">>" };
    const uint32_t choice = depth == 0 ? 0 : next_random(state) % 8;
    if (choice == 0)
        return PICK(state, atoms);
    const char *const first = condition(state, depth - 1);
    if (choice == 1)
        return format("%s%s", PICK(state, unary), first);
    if (choice == 2)
        return format("((%s) %s 3)", first, PICK(state, by_constant));
    const char *const second = condition(state, depth - 1);
    if (choice == 3)
        return format("(%s ? %s : %s)", first, second, condition(state, depth - 1));
    return format(choice == 4 ? "(%s %s %s)" : "%s %s %s", first, PICK(state, binary), second);
}

/* Text that uses macros. In a definition, `p` and `q` are its parameters. */
static const char *phrase(uint64_t *state, unsigned depth)
{
    static const char *const words[] = { "A", "B", "C", "p", "q", "p", "x1", "F", "4", "\"s\\n\"" };
    const uint32_t choice = depth == 0 ? 0 : next_random(state) % 9;
    if (choice <= 1)
        return PICK(state, words);
    const char *const first = phrase(state, depth - 1);
    const char *const second = next_random(state) % 6 ? phrase(state, depth - 1) : "";
    switch (choice) {
    case 2:
        return format("F(%s)", second);
    case 3:
        return format("G(%s, %s)", first, second);
    case 4:
        return format("V(%s,%s)", first, second);
    case 5:
        return format("V (%s)", first);
    case 6:
        return format("W(%s, (%s, 1), 2)", first, second);
    default:
        return format("%s /* , */ %s", first, second);
    }
}

static const char *definition(uint64_t *state)
{
    static const char *const pairs[] = { "p ## q", "#p q", "A ## q", "p ## B #q", "q p", "" };
    static const char *const rests[] = { "[p, ## __VA_ARGS__]", "#__VA_ARGS__", "__VA_ARGS__ p" };
    const char *const text = phrase(state, 2);
    switch (next_random(state) % 6) {
    case 0:
        return format("F(p) %s", text);
    case 1:
        return format("G(p, q) %s \\\n %s", PICK(state, pairs), text);
    case 2:
        return format("V(p, ...) %s %s", PICK(state, rests), text);
    case 3:
        return format("W(p, q...) [p , ##q] %s", text);
    case 4:
        return format("%s %s", PICK(state, objects), text);
    default:
        return format("%s (defined(B) + %u)", PICK(state, numbers), (unsigned)strlen(text) % 3);
    }
}

static const char *lines(uint64_t *state, unsigned count, unsigned depth);

static const char *group(uint64_t *state, unsigned depth)
{
    static const char *const tests[] = { "ifdef A", "ifndef G", "ifdef N" };
    const char *text = next_random(state) % 4 ? format("#if %s\n", condition(state, 3))
                                              : format(" # %s\n", PICK(state, tests));
    text = format("%s%s", text, lines(state, 2, depth));
    text = format("%s#elif %s\n", text, condition(state, 2));
    text = format("%s%s#else\n", text, lines(state, 2, depth));
    return format("%s%s#endif\n", text, lines(state, 2, depth));
}

static const char *line(uint64_t *state, unsigned depth)
{
    static const char *const others[] = {
        "#undef A\n",
        "#undef N\n",
        "#pragma push_macro(\"B\")\n",
        "#pragma pop_macro(\"B\")\n",
        "#include \"once.h\"\n",
        "#include \"./once.h\"\n",
    };
    const uint32_t choice = next_random(state) % 10;
    if (choice < 4)
        return format("#define %s\n", definition(state));
    if (choice == 4)
        return PICK(state, others);
    return choice < 7 && depth > 0 ? group(state, depth - 1)
                                   : format("use %s;\n", phrase(state, 3));
}

static const char *lines(uint64_t *state, unsigned count, unsigned depth)
{
    const char *text = "";
    for (unsigned i = 0; i < count; i++)
        text = format("%s%s", text, line(state, depth));
    return text;
}

static const char once[] = "#pragma once\nincluded;\n#define C from_header\n";

static enum read_result read_once(void *state, const char *path, struct span *bytes)
{
    (void)state;
    *bytes = span_of(once);
    return strstr(path, "once.h") ? READ_OK : READ_ABSENT;
}

/* Beside an empty argument, # may leave another blank than clang's. A signature ignores blanks. */
static void append_token(struct buffer *out, struct span token)
{
    for (size_t i = 0; i < token.size; i++)
        if (token.data[i] != ' ')
            buffer_byte(out, token.data[i]);
    buffer_byte(out, ' ');
}

/* The tokens of the preprocessed text, with a space after each and a line for each statement. */
static const char *tokens_of(const char *text)
{
    struct arena *const arena = test_arena();
    struct diagnostics diagnostics = { .arena = arena };
    struct includes includes = { read_once };
    const struct hlsl_options options = { COMPILER_CLANG, .includes = &includes };
    const struct lexer lexer =
        lexer_over(&diagnostics, lexer_prepare(arena, located_file(arena, span_of(text))));
    struct preprocessor preprocessor;
    preprocessor_start(&preprocessor, lexer, &options);
    struct buffer out = { .arena = arena };
    struct token_list statement = { 0 };
    for (struct token token; (token = preprocessor_next(&preprocessor)).kind != TOKEN_END;) {
        token_list_add(&preprocessor, &statement, &token);
        if (!token_is(&token, ";"))
            continue;
        for (const struct token *result = tokens_expand(&preprocessor, statement.first).first;
             result; result = result->next)
            append_token(&out, result->text);
        buffer_byte(&out, '\n');
        statement = (struct token_list){ 0 };
    }
    return diagnostics.errors > 0 ? format("refused: %s", diagnostics.list.items[0].message)
                                  : buffer_string(&out);
}

START_TEST(clang_preprocesses_as_we_do)
{
    uint64_t state = (uint64_t)_i + 1;
    int accepted = 0;
    save("once.h", span_of(once));
    for (int round = 0; round < ROUNDS; round++) {
        const char *const source = lines(&state, 30, 2);
        save("s.hlsl", span_of(source));
        const struct outcome theirs =
            run("clang-22 -cc1 -triple dxil-pc-shadermodel6.0-compute -E -P -w -x hlsl s.hlsl");
        const char *const wanted = theirs.status == 0 ? tokens_of(theirs.text) : "refused";
        const char *const ours = tokens_of(source);
        size_t same = 0;
        while (ours[same] && ours[same] == wanted[same])
            same++;
        const size_t from = same > 100 ? same - 100 : 0;
        ck_assert_msg(!wanted[same] && (!ours[same] || theirs.status != 0),
                      "round %d: we give\n%.300s\nbut clang\n%.300s\n%.500s", round, ours + from,
                      wanted + from, theirs.messages);
        accepted += theirs.status == 0;
    }
    /* The others paste two tokens that do not make one, or give a macro too many arguments. */
    ck_assert_int_gt(accepted, ROUNDS / 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, clang_preprocesses_as_we_do, 0, SEEDS);
}
