/*
 * STAT and ILDB hold copies of the module, for reflection and for debuggers. Neither runs, so an
 * edit of one side alone is a mistake that nothing else would show.
 */
#include "lint/agreement.h"
#include "lint/dxil/metadata.h"
#include "parts/program.h"
#include "text/text.h"

#include <inttypes.h>

struct copy {
    struct arena *arena;
    /* The module that runs, and the one in the part. */
    struct module_lint *code;
    struct module_lint lint;
    const char *part;
    const char *way_out;
    /* For each of the copy's constants and globals, the code's value that is known to equal it. */
    dxil_value *constant_partners;
    dxil_value *global_partners;
};

/* A number that a record of metadata gives: its member of the model, and its operand. */
struct compared {
    const char *noun;
    size_t member;
    uint32_t field;
};

/* It stands in a node of its own, such as the record's list of tags. */
#define ELSEWHERE UINT32_MAX

#define OF_RESOURCE(name) offsetof(struct dxil_resource, name)
static const struct compared resource_numbers[] = {
    { "register space", OF_RESOURCE(space), RECORD_SPACE },
    { "first register", OF_RESOURCE(first_register), RECORD_REGISTER },
    { "register count", OF_RESOURCE(count), RECORD_COUNT },
    { "kind", OF_RESOURCE(kind), RECORD_KIND },
    { "size", OF_RESOURCE(size), RECORD_SIZE },
    { "sampler mode", OF_RESOURCE(sampler_mode), RECORD_SAMPLER_MODE },
    { "element type", OF_RESOURCE(component), ELSEWHERE },
    { "stride", OF_RESOURCE(stride), ELSEWHERE },
    { NULL },
};

#define OF_ELEMENT(name) offsetof(struct dxil_element, name)
static const struct compared element_numbers[] = {
    { "type", OF_ELEMENT(component), ELEMENT_TYPE },
    { "semantic kind", OF_ELEMENT(semantic), ELEMENT_KIND },
    { "row count", OF_ELEMENT(rows), ELEMENT_ROWS },
    { "column count", OF_ELEMENT(columns), ELEMENT_COLUMNS },
    { "first row", OF_ELEMENT(start_row), ELEMENT_ROW },
    { "first column", OF_ELEMENT(start_column), ELEMENT_COLUMN },
    { "stream", OF_ELEMENT(stream), ELSEWHERE },
    { NULL },
};

static const struct compared thread_numbers[] = {
    { "thread count in X", OF_ENTRY(threads[0]), 0 },
    { "thread count in Y", OF_ENTRY(threads[1]), 1 },
    { "thread count in Z", OF_ENTRY(threads[2]), 2 },
    { NULL },
};

static const struct compared state_numbers[] = {
    { "input primitive", OF_ENTRY(input_primitive), ELSEWHERE },
    { "output topology", OF_ENTRY(output_topology), ELSEWHERE },
    { "greatest vertex count", OF_ENTRY(max_vertices), ELSEWHERE },
    { "greatest primitive count", OF_ENTRY(max_primitives), ELSEWHERE },
    { "instance count", OF_ENTRY(instance_count), ELSEWHERE },
    { "input control point count", OF_ENTRY(input_control_points), ELSEWHERE },
    { "output control point count", OF_ENTRY(output_control_points), ELSEWHERE },
    { "domain", OF_ENTRY(domain), ELSEWHERE },
    { "partitioning", OF_ENTRY(partitioning), ELSEWHERE },
    { "output primitive", OF_ENTRY(tessellator_output), ELSEWHERE },
    { NULL },
};

/* A resource, an element or an entry point of one of the modules. */
struct item {
    const void *model;
    dxil_metadata_id node;
};

/* The first number that differs, or NULL. */
static const struct compared *first_difference(const struct compared *numbers, const void *copied,
                                               const void *running)
{
    while (numbers->noun &&
           member_at(copied, numbers->member) == member_at(running, numbers->member))
        numbers++;
    return numbers->noun ? numbers : NULL;
}

static void blame_number(struct copy *copy, const struct compared *number, const char *name,
                         struct item copied, struct item running)
{
    blame(&copy->lint,
          number->field == ELSEWHERE ? at_node(copied.node) : at_field(copied.node, number->field),
          RULE_STALE_REFLECTION,
          "%s gives %s the %s %" PRId32 ", but the code that runs has %" PRId32 " (%s); %s%s",
          copy->part, name, number->noun, (int32_t)member_at(copied.model, number->member),
          (int32_t)member_at(running.model, number->member),
          site_text(copy->code, at_node(running.node)), copy->way_out,
          number == &resource_numbers[0] || number == &resource_numbers[1]
              ? "; dxcedit can move a resource in all parts at once"
              : "");
}

/* For an item of a list that only one of the modules has. */
static void blame_lone(struct copy *copy, bool is_copied, const char *name, dxil_metadata_id node)
{
    if (is_copied)
        blame(&copy->lint, at_node(node), RULE_STALE_REFLECTION,
              "%s lists %s, but the code that runs does not (%s); %s", copy->part, name,
              site_text(copy->code, at_node(copy->code->shader->main.node)), copy->way_out);
    else
        blame(&copy->lint, at_node(copy->lint.shader->main.node), RULE_STALE_REFLECTION,
              "%s does not list %s, which the code that runs has (%s); %s", copy->part, name,
              site_text(copy->code, at_node(node)), copy->way_out);
}

static void compare_resources(struct copy *copy, enum resource_class each)
{
    const struct dxil_resources *const copied = &copy->lint.shader->resources[each];
    const struct dxil_resources *const running = &copy->code->shader->resources[each];
    const struct dxil_resources *const longer =
        copied->list.count > running->list.count ? copied : running;
    for (size_t i = 0; i < longer->list.count; i++) {
        const struct dxil_resource *const a =
            i < copied->list.count ? &copied->list.items[i] : NULL;
        const struct dxil_resource *const b =
            i < running->list.count ? &running->list.items[i] : NULL;
        const struct compared *const number =
            a && b ? first_difference(resource_numbers, a, b) : NULL;
        if (!a || !b || (number && copied->list.count != running->list.count)) {
            blame_lone(copy, longer == copied,
                       resource_text(copy->arena, each, &longer->list.items[i]),
                       longer->list.items[i].node);
            return;
        }
        if (number)
            blame_number(copy, number, resource_text(copy->arena, each, a),
                         (struct item){ a, a->node }, (struct item){ b, b->node });
    }
}

static bool have_same_semantic(const struct dxil_element *a, const struct dxil_element *b)
{
    return span_equal(a->name, b->name) && first_index(a) == first_index(b);
}

static void compare_elements(struct copy *copy, const struct dxil_signature *copied,
                             const struct dxil_signature *running)
{
    const struct dxil_signature *const longer =
        copied->elements.count > running->elements.count ? copied : running;
    for (size_t i = 0; i < longer->elements.count; i++) {
        const struct dxil_element *const a =
            i < copied->elements.count ? &copied->elements.items[i] : NULL;
        const struct dxil_element *const b =
            i < running->elements.count ? &running->elements.items[i] : NULL;
        if (!a || !b || !have_same_semantic(a, b)) {
            blame_lone(copy, longer == copied,
                       element_text(copy->arena, &longer->elements.items[i]),
                       longer->elements.items[i].node);
            return;
        }
        const struct compared *const number = first_difference(element_numbers, a, b);
        if (number)
            blame_number(copy, number, element_text(copy->arena, a), (struct item){ a, a->node },
                         (struct item){ b, b->node });
    }
}

static void compare_entries(struct copy *copy, const struct dxil_entry *a,
                            const struct dxil_entry *b)
{
    const struct compared *number = first_difference(thread_numbers, a, b);
    if (number)
        blame_number(copy, number, "the shader", (struct item){ a, a->threads_node },
                     (struct item){ b, b->threads_node });
    number = first_difference(state_numbers, a, b);
    if (number)
        blame_number(copy, number, "the shader", (struct item){ a, a->state },
                     (struct item){ b, b->state });
    for (enum dxil_signature_kind kind = DXIL_INPUTS; kind < DXIL_SIGNATURE_KINDS; kind++)
        compare_elements(copy, &a->signatures[kind], &b->signatures[kind]);
}

static void compare_metadata(struct copy *copy)
{
    const struct dxil_shader *const copied = copy->lint.shader;
    const struct dxil_shader *const running = copy->code->shader;
    if (copied->target.stage != running->target.stage) {
        blame(&copy->lint, at_named(&copy->lint, "dx.shaderModel"), RULE_STALE_REFLECTION,
              "%s is for the stage %s, but the code that runs is for %s (%s); %s", copy->part,
              stage_text(copy->code->findings, copied->target.stage),
              stage_text(copy->code->findings, running->target.stage),
              site_text(copy->code, at_named(copy->code, "dx.shaderModel")), copy->way_out);
        return;
    }
    for (enum resource_class each = CLASS_SRV; each < CLASS_COUNT; each++)
        compare_resources(copy, each);
    compare_entries(copy, &copied->main, &running->main);
    for (size_t i = 0; i < copied->library_entries.count && i < running->library_entries.count; i++)
        if (span_equal(copied->library_entries.items[i].name,
                       running->library_entries.items[i].name))
            compare_entries(copy, &copied->library_entries.items[i],
                            &running->library_entries.items[i]);
}

static bool is_same_type(const struct copy *copy, dxil_type_id copied, dxil_type_id running)
{
    const struct dxil_type *const a = dxil_type(copy->lint.module, copied);
    const struct dxil_type *const b = dxil_type(copy->code->module, running);
    return a->kind == b->kind && a->size == b->size;
}

/* For a global or a constant. It recurses only as deep as constants nest. */
static bool is_same_constant(struct copy *copy, dxil_value copied, dxil_value running)
{
    const struct dxil_constant *const a = dxil_as_constant(copy->lint.module, copied);
    const struct dxil_constant *const b = dxil_as_constant(copy->code->module, running);
    if (!a || !b)
        return dxil_kind_of(copied) == dxil_kind_of(running) &&
               (copied == 0 || copy->global_partners[dxil_index_of(copied)] == running);
    dxil_value *const partner = &copy->constant_partners[dxil_index_of(copied)];
    if (*partner == running)
        return true;
    bool is_same = a->kind == b->kind && a->opcode == b->opcode && a->operation == b->operation &&
                   a->count == b->count && is_same_type(copy, a->type, b->type) &&
                   (a->kind != DXIL_CONSTANT_NUMBER || a->bits == b->bits);
    for (size_t i = 0; is_same && i < a->count; i++)
        is_same = dxil_has_operands(a) ? is_same_constant(copy, a->operands[i], b->operands[i])
                                       : a->numbers[i] == b->numbers[i];
    *partner = is_same ? running : *partner;
    return is_same;
}

/* The position of each instruction among those that do something. The others get UINT32_MAX. */
static uint32_t *real_positions(struct arena *arena, const struct dxil_module *module,
                                const struct dxil_body *body)
{
    uint32_t *const positions = NEW_ARRAY(arena, uint32_t, body->instructions.count);
    for (uint32_t i = 0, next = 0; i < body->instructions.count; i++) {
        const struct dxil_instruction *const each = &body->instructions.items[i];
        const bool is_note =
            each->opcode == DXIL_OP_CALL &&
            span_starts_with(dxil_name_of(module, body, dxil_callee(body, each)), "llvm.dbg.");
        positions[i] = is_note ? UINT32_MAX : next++;
    }
    return positions;
}

/* One side of a function that is being compared. */
struct walk {
    const struct dxil_body *body;
    const uint32_t *positions;
    size_t at;
};

/* Moves on to an instruction that does something. False at the end. */
static bool settle(struct walk *walk)
{
    while (walk->at < walk->body->instructions.count && walk->positions[walk->at] == UINT32_MAX)
        walk->at++;
    return walk->at < walk->body->instructions.count;
}

static bool is_same_instruction(struct copy *copy, const struct walk *copied,
                                const struct walk *running)
{
    const struct dxil_instruction *const a = &copied->body->instructions.items[copied->at];
    const struct dxil_instruction *const b = &running->body->instructions.items[running->at];
    bool is_same = a->opcode == b->opcode && a->operation == b->operation && a->flags == b->flags &&
                   a->operand_count == b->operand_count && is_same_type(copy, a->type, b->type);
    for (size_t i = 0; is_same && i < a->operand_count; i++) {
        const dxil_value x = dxil_operands(copied->body, a)[i];
        const dxil_value y = dxil_operands(running->body, b)[i];
        if (dxil_kind_of(x) != dxil_kind_of(y))
            is_same = false;
        else if (dxil_kind_of(x) == DXIL_VALUE_INSTRUCTION)
            is_same = copied->positions[dxil_index_of(x)] == running->positions[dxil_index_of(y)];
        else if (dxil_kind_of(x) <= DXIL_VALUE_CONSTANT)
            is_same = is_same_constant(copy, x, y);
        else
            is_same = x == y || dxil_kind_of(x) == DXIL_VALUE_METADATA;
    }
    return is_same;
}

static void blame_code(struct copy *copy, struct site copied, struct site running)
{
    blame(&copy->lint, copied, RULE_STALE_DEBUG_CODE,
          "ILDB, which only debuggers read, differs here from the code that runs (%s); %s",
          site_text(copy->code, running), copy->way_out);
}

/* Only the first difference is reported, since all later values may have moved. */
static void compare_bodies(struct copy *copy, uint32_t copied, uint32_t running)
{
    struct walk a = { copy->lint.module->globals.items[copied].body };
    struct walk b = { copy->code->module->globals.items[running].body };
    a.positions = real_positions(copy->arena, copy->lint.module, a.body);
    b.positions = real_positions(copy->arena, copy->code->module, b.body);
    for (; settle(&a) && settle(&b); a.at++, b.at++) {
        if (!is_same_instruction(copy, &a, &b)) {
            blame_code(copy, at_instruction(copied, a.at), at_instruction(running, b.at));
            return;
        }
    }
    if (settle(&a) || settle(&b))
        blame_code(copy, at_global(copied), at_global(running));
}

/* A global without a name goes by its number, as in "@0". */
static struct span global_key(struct module_lint *lint, uint32_t global)
{
    const struct span name = lint->module->globals.items[global].name;
    return name.size > 0 ? name : span_of(value_text(lint, 0, at_global(global).subject));
}

/* A global that only one side has shows where it is used. */
static void compare_code(struct copy *copy)
{
    const struct dxil_module *const copied = copy->lint.module;
    const struct dxil_module *const running = copy->code->module;
    struct dictionary names = { .arena = copy->arena };
    copy->constant_partners = NEW_ARRAY(copy->arena, dxil_value, copied->constants.count);
    copy->global_partners = NEW_ARRAY(copy->arena, dxil_value, copied->globals.count);
    for (uint32_t i = 1; i < running->globals.count; i++)
        dictionary_intern(&names, global_key(copy->code, i), at_global(i).subject);
    for (uint32_t i = 1; i < copied->globals.count; i++)
        copy->global_partners[i] =
            (dxil_value)*dictionary_intern(&names, global_key(&copy->lint, i), 0);
    for (uint32_t i = 1; i < copied->globals.count; i++) {
        const uint32_t partner = dxil_index_of(copy->global_partners[i]);
        const struct dxil_global *const a = &copied->globals.items[i];
        const struct dxil_global *const b = &running->globals.items[partner];
        if (a->body && b->body)
            compare_bodies(copy, i, partner);
        else if (partner && !is_same_constant(copy, a->initializer, b->initializer))
            blame_code(copy, at_global(i), at_global(partner));
    }
}

void check_copies(struct module_lint *lint, const struct lint_subject *subject)
{
    static const char *const parts[] = { "ILDB", "STAT" };
    struct findings *const findings = lint->findings;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct program_code *const code =
            container_code(findings->arena, subject->container, parts[i]);
        if (!code || !code->shader || code->shader->problem.message)
            continue;
        const struct part *const part = container_part(subject->container, span_of(parts[i]));
        struct copy copy = {
            findings->arena,
            lint,
            module_lint_for(findings, lint_turn_to(findings, subject, part), code->shader),
            parts[i],
            arena_printf(findings->arena, "make the same edit in both, or remove the part %s",
                         parts[i]),
        };
        compare_metadata(&copy);
        if (code->module && span_is(part->name, "ILDB"))
            compare_code(&copy);
    }
}
