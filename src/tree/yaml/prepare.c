#include "tree/yaml/prepare.h"

#include "tree/spliced.h"
#include "tree/yaml/blocks.h"
#include "tree/yaml/json.h"

struct preparer {
    struct diagnostics *diagnostics;
    struct located_text original;
    struct rewriter rewriter;
    struct prepared *prepared;
};

/* The line without its indentation. */
static struct span unindented(struct span line)
{
    struct scanner scanner = { .source.text = line };
    scanner_take_while(&scanner, is_space_or_tab);
    return scanner_rest(&scanner);
}

/*
 * Editors leave tabs on empty lines and before comments, which YAML allows and libyaml does not.
 * The first line after a block keeps its tab, and is refused: `#endif` may be meant for the block.
 */
static void drop_idle_tabs(struct preparer *preparer, size_t start, size_t end, size_t block_end)
{
    const struct span text = span_slice(preparer->original.text, 0, end);
    for (size_t at = start; (at = span_find(text, at, '\t')) < end; at++) {
        if (at > 0 && text.data[at - 1] != '\n')
            continue;
        struct span rest = span_from(text, at);
        const struct span line = text_take_line(&rest);
        const struct span content = unindented(line);
        if (line_is_idle_tabs(line) || (span_starts_with(content, "#") && at != block_end))
            rewriter_replace(&preparer->rewriter, at, line.size - content.size, span_of(""));
    }
}

/* A preprocessor line that is indented less than its block ends the block, as a YAML comment. */
static void check_line_after(struct preparer *preparer, const struct block *block)
{
    static const char *const directives[] = { "#define ", "#else",    "#endif",
                                              "#include", "#pragma ", "#undef " };
    const struct span rest = span_from(preparer->original.text, block->end);
    const struct span line = unindented(rest);
    const struct scanner scanner = { preparer->diagnostics, preparer->original };
    for (size_t i = 0; i < COUNT_OF(directives) && !span_starts_with(rest, "\t"); i++)
        if (span_starts_with(line, directives[i]))
            scanner_warning(&scanner, block->end + rest.size - line.size,
                            "this line is read as a YAML comment; to make it a part of the block "
                            "above, indent it by %zu spaces",
                            block->indent);
}

static bool take_block(struct preparer *preparer, const struct block *block)
{
    struct arena *const arena = preparer->diagnostics->arena;
    struct node value = { .kind = NODE_TEXT };
    if (!block_read(arena, preparer->original.text, block, &value))
        return false;
    if (value.kind == NODE_TEXT)
        value.origin = origin_new(arena, &preparer->original, block->header, value.text);

    struct buffer placeholder = { .arena = arena };
    buffer_fill(&placeholder, ' ', block->indent);
    buffer_text(&placeholder, BLOCK_PLACEHOLDER "\n");
    rewriter_replace_lines(&preparer->rewriter, block->start, block->end - block->start,
                           block->line_count, buffer_span(&placeholder));
    *APPEND(arena, preparer->prepared->blocks) =
        (struct taken_block){ preparer->rewriter.out.size - strlen(BLOCK_PLACEHOLDER "\n"), value };
    return true;
}

static void respell_yaml(struct preparer *preparer, bool takes_blocks)
{
    struct block_finder finder = { preparer->original.text };
    size_t done = 0;
    size_t block_end = SIZE_MAX;
    /* A block that is shorter than ARENA_PASSAGE_STEP reports no progress of its own. */
    struct passage passage = { preparer->diagnostics->arena, finder.text.data };
    for (struct block block; block_find(&finder, &block); done = block_end = block.end) {
        drop_idle_tabs(preparer, done, block.start, block_end);
        if (!takes_blocks || !take_block(preparer, &block))
            drop_idle_tabs(preparer, block.start, block.end, SIZE_MAX);
        check_line_after(preparer, &block);
        passage_reach(&passage, finder.text.data + block.end);
    }
    drop_idle_tabs(preparer, done, finder.text.size, block_end);
}

bool yaml_prepare(struct diagnostics *diagnostics, const struct source *source, bool takes_blocks,
                  struct prepared *prepared)
{
    struct arena *const arena = diagnostics->arena;
    /* The blocks' origins point at its text. */
    struct preparer *const preparer = NEW(arena, struct preparer);
    *preparer = (struct preparer){ diagnostics, source_located(arena, source),
                                   rewriter_start(arena, source->text, source), prepared };
    if (json_is_document(source->text))
        json_respell(&preparer->rewriter);
    else
        respell_yaml(preparer, takes_blocks);
    prepared->source = rewriter_finish(&preparer->rewriter);
    return yaml_screen(diagnostics, &prepared->source);
}
