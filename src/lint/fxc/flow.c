/* Whether if, loop and switch nest in fxc's code. After one mistake the rest cannot be judged. */
#include "lint/fxc/checker.h"

enum {
    DEEPEST_NESTING = 64,
};

static const char *name_of(enum sm4_opcode opcode)
{
    return sm4_opcode_info(opcode)->name;
}

static void blame_flow(struct fxc_checker *checker, const char *message)
{
    checker->has_wrong_flow = true;
    fxc_blame(checker, RULE_CONTROL_FLOW, "%s", message);
}

/* The innermost block that one of these two opcodes began, or NULL. */
static struct fxc_block *enclosing(struct fxc_checker *checker, enum sm4_opcode one,
                                   enum sm4_opcode other)
{
    for (size_t i = checker->blocks.count; i-- > 0;)
        if (checker->blocks.items[i].opcode == one || checker->blocks.items[i].opcode == other)
            return &checker->blocks.items[i];
    return NULL;
}

void fxc_end_flow(struct fxc_checker *checker)
{
    if (checker->blocks.count == 0 || checker->has_wrong_flow)
        return;
    /* If an inner block has lost its end, it takes the outer one's. The indentation shows that. */
    const struct fxc_block *block = &checker->blocks.items[checker->blocks.count - 1];
    if (checker->outdented.opcode == block->opcode)
        block = &checker->outdented;
    const char *const name = name_of(block->opcode);
    const struct fxc_site here = checker->here;
    checker->here = block->site;
    checker->is_blamed = false;
    blame_flow(checker, arena_printf(checker->arena, "this %s has no end%s; add one", name, name));
    checker->here = here;
}

/* The block to which an else, a case or an end belongs. NULL after a finding. */
static struct fxc_block *own_block(struct fxc_checker *checker, enum sm4_opcode opener)
{
    struct fxc_block *const block = enclosing(checker, opener, opener);
    if (!block)
        blame_flow(checker,
                   arena_printf(checker->arena, "this %s is in no %s; remove it, or add that",
                                name_of(checker->code->opcode), name_of(opener)));
    else if (block != &checker->blocks.items[checker->blocks.count - 1])
        fxc_end_flow(checker);
    else if (!checker->outdented.opcode &&
             fxc_place(checker, checker->here).column < fxc_place(checker, block->site).column)
        checker->outdented = *block;
    return checker->has_wrong_flow ? NULL : block;
}

static void divide(struct fxc_checker *checker, enum sm4_opcode opener)
{
    struct fxc_block *const block = own_block(checker, opener);
    if (block && block->is_divided)
        blame_flow(checker,
                   arena_printf(checker->arena,
                                "%s has had its %s; remove this one, or add a missing end%s",
                                fxc_quote(checker, block->site), name_of(checker->code->opcode),
                                name_of(opener)));
    else if (block)
        block->is_divided = true;
}

static void check_case(struct fxc_checker *checker)
{
    const struct fxc_block *const block = own_block(checker, SM4_SWITCH);
    const struct sm4_operand *const value = &checker->code->operands.items[0];
    if (!block || !sm4_is_literal(value))
        return;
    const struct numbers key = { { SM4_CASE, value->values[0], (uint32_t)block->site.index, 2 } };
    const size_t first = *numbers_intern(&checker->index, key, checker->here.offset);
    if (first != checker->here.offset)
        fxc_blame(checker, RULE_CONTROL_FLOW,
                  "the switch has %s already; give this case another value",
                  fxc_quote(checker, (struct fxc_site){ 0, first }));
}

static void open_block(struct fxc_checker *checker)
{
    *APPEND(checker->arena, checker->blocks) =
        (struct fxc_block){ checker->code->opcode, checker->here };
    checker->has_wrong_flow = checker->blocks.count > DEEPEST_NESTING;
    if (checker->has_wrong_flow)
        fxc_blame(checker, RULE_OVER_LIMIT, "if, loop and switch may nest only %d deep",
                  DEEPEST_NESTING);
}

static void check_nesting(struct fxc_checker *checker, enum sm4_opcode opcode)
{
    static const struct {
        enum sm4_opcode opener;
        enum sm4_opcode divider;
        enum sm4_opcode end;
    } kinds[] = {
        { SM4_IF, SM4_ELSE, SM4_ENDIF },
        { SM4_LOOP, SM4_UNKNOWN, SM4_ENDLOOP },
        { SM4_SWITCH, SM4_DEFAULT, SM4_ENDSWITCH },
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (opcode == kinds[i].opener)
            open_block(checker);
        else if (opcode == kinds[i].divider)
            divide(checker, kinds[i].opener);
        else if (opcode == kinds[i].end && own_block(checker, kinds[i].opener))
            checker->blocks.count--;
    }
    if (opcode == SM4_CASE)
        check_case(checker);
    if ((opcode == SM4_BREAK || opcode == SM4_BREAKC) && !enclosing(checker, SM4_LOOP, SM4_SWITCH))
        blame_flow(checker, "this break is in no loop and no switch; ret leaves the shader");
    if ((opcode == SM4_CONTINUE || opcode == SM4_CONTINUEC) &&
        !enclosing(checker, SM4_LOOP, SM4_LOOP))
        blame_flow(checker, "this continue is in no loop; remove it, or add that");
}

void fxc_check_flow(struct fxc_checker *checker)
{
    const enum sm4_opcode opcode = checker->code->opcode;
    const bool starts_routine = opcode == SM4_LABEL || fxc_starts_phase(opcode);
    if (starts_routine)
        fxc_end_flow(checker);
    if (checker->has_wrong_flow)
        return;
    /* hs_decls is phase 1, and has only declarations. */
    if (checker->stage == SHADER_HULL && checker->phase < 2 && opcode != SM4_HS_DECLS)
        blame_flow(checker, "a hull shader starts with hs_decls, and its code with a phase such as "
                            "hs_control_point_phase; add the line that is missing");
    check_nesting(checker, opcode);
    if (opcode == SM4_LABEL && fxc_declared(checker)->site.index != checker->here.index)
        fxc_blame(checker, RULE_CONTROL_FLOW, "there is %s already; give this label another number",
                  fxc_quote(checker, fxc_declared(checker)->site));
    if (checker->has_returned && !starts_routine && opcode != SM4_RET && !checker->has_error)
        fxc_blame(checker, RULE_SUSPECT_CODE,
                  "this comes after ret, and so never runs; move it before the ret");
    checker->has_returned = opcode == SM4_RET && checker->blocks.count == 0;
}
