/* The tree of a body, changed key by key into the one that obj2yaml 22 prints. */
#include "obj2yaml/obj2yaml.h"
#include "parts/features.h"
#include "parts/program.h"
#include "parts/psv/pipeline_state.h"
#include "text/number.h"
#include "text/text.h"

enum {
    LAST_PIPELINE_VERSION = 3,
    /* LLVM has no names for later kinds of PSV0 element. A resource's Kind ends before this. */
    LAST_SEMANTIC_KIND = 30,
    FEATURE_BITS = 34,
    FLOAT_DIGITS = 6,
    /* The ResourceStride that obj2yaml prints for a PSV0 with no resources, in any version. */
    USUAL_RESOURCE_STRIDE = 24,
};

enum treatment {
    KEEP,
    /* An enum whose values LLVM has no names for. */
    AS_NUMBER_ONLY,
    /* The same, and all ones is -1. */
    AS_SIGNED,
    /* One list for each stream, empty or not. */
    ALL_STREAMS,
    /* Absent when the list is empty. */
    UNLESS_EMPTY,
    /* A derived value that LLVM has no key for, but computes the same. */
    OMIT,
    /* Content that LLVM has no key for. */
    LOSE,
};

/* The keys that get each treatment, each between spaces. */
static const char *const treated_keys[] = {
    [AS_NUMBER_ONLY] = " ShaderKind ShaderStage InputPrimitive OutputTopology TessellatorDomain "
                       "TessellatorOutputPrimitive MeshOutputTopology UpperBound "
                       "OffsetInDescriptorsFromTableStart ",
    [AS_SIGNED] = " NumDescriptors ",
    [ALL_STREAMS] = " OutputVectorMasks InputOutputMap ",
    [UNLESS_EMPTY] = " Samplers ",
    [OMIT] = " DXILOffset ParameterOffset HLSL NumParameters ParametersOffset NameOffset "
             "EntryNameOffset RuntimeInfoSize NumResources StringTable StringTableSize NumIndices "
             "NumSigInputElements NumSigOutputElements NumSigPatchOrPrimElements ElementStride "
             "IndicesOffset Rows ",
    [LOSE] = " OtherFlags AllowLowTierReservedHwCbLimit NameSlot Padding Reserved StageBytes Tail "
             "BeforeBitcode AfterBitcode ShortResources IndexTable NumBytesGroupSharedMemory ",
};

struct view {
    struct arena *arena;
    struct buffer *lost;
    /* obj2yaml does not read a mesh shader's PatchOrPrimMasks. */
    bool loses_patch_masks;
};

static void lose(struct view *view, const char *what)
{
    if (!strstr(buffer_string(view->lost), what))
        buffer_printf(view->lost, "%s%s", view->lost->size > 0 ? ", " : "", what);
}

static enum treatment treatment_of(const struct view *view, struct span key)
{
    if (view->loses_patch_masks && span_is(key, "PatchOrPrimMasks"))
        return LOSE;
    const char *const word =
        arena_printf(view->arena, " %.*s ", (int)key.size, (const char *)key.data);
    for (enum treatment each = AS_NUMBER_ONLY; each <= LOSE; each++)
        if (strstr(treated_keys[each], word))
            return each;
    return KEEP;
}

static bool is_nothing(const struct node *node)
{
    return node->kind == NODE_LIST    ? node->list.count == 0
           : node->kind == NODE_BYTES ? node->bytes.size == 0
                                      : node->number == 0;
}

static void round_float(struct view *view, struct span key, struct node *node)
{
    const uint32_t bits = (uint32_t)node->number;
    struct buffer text = { .arena = view->arena };
    uint32_t again = bits;
    if (float_is_finite(bits)) {
        append_float_rounded(&text, bits, FLOAT_DIGITS);
        parse_float(view->arena, buffer_span(&text), &again);
    } else {
        buffer_printf(&text, "%s%s", bits & FLOAT_SIGN_BIT ? "-" : "",
                      float_is_nan(bits) ? "nan" : "inf");
        again = float_is_nan(bits) ? (bits & FLOAT_SIGN_BIT) | FLOAT_NAN_BITS : bits;
    }
    if (again != bits)
        lose(view, arena_printf(view->arena, "digits of %s", text_safe(view->arena, key)));
    node->kind = NODE_NUMBER;
    node->name = buffer_string(&text);
}

static struct node *project(struct view *view, struct span key, struct node *node);

static void treat(struct view *view, enum treatment treatment, struct node *node)
{
    if (treatment == AS_NUMBER_ONLY || treatment == AS_SIGNED)
        node->name = treatment == AS_SIGNED && node->number == UINT32_MAX ? "-1" : NULL;
    while (treatment == ALL_STREAMS && node->list.count < PIPELINE_STREAMS) {
        struct node *const empty = node_new(view->arena, NODE_LIST);
        empty->flow = true;
        node_push(view->arena, node, empty);
    }
}

static void project_map(struct view *view, struct node *map)
{
    size_t kept = 0;
    for (size_t i = 0; i < map->entries.count; i++) {
        struct entry entry = map->entries.items[i];
        const enum treatment treatment = treatment_of(view, entry.key);
        if (treatment == LOSE && !is_nothing(entry.value))
            lose(view, text_safe(view->arena, entry.key));
        if (treatment >= OMIT || (treatment == UNLESS_EMPTY && is_nothing(entry.value)))
            continue;
        entry.value = project(view, entry.key, entry.value);
        treat(view, treatment, entry.value);
        map->entries.items[kept++] = entry;
    }
    map->entries.count = kept;
}

static struct node *project(struct view *view, struct span key, struct node *node)
{
    struct node *const forced = node_get(node, "force");
    node = forced ? forced : node;
    node->comment = NULL;
    if (node->kind == NODE_MAP)
        project_map(view, node);
    else if (node->kind == NODE_NUMBER && span_is(key, "Kind") && node->number > LAST_SEMANTIC_KIND)
        node->name = NULL;
    else if (node->kind == NODE_FLOAT)
        round_float(view, key, node);
    else if (node->kind == NODE_TEXT && !text_is_utf8(node->text))
        lose(view, "bytes of a name that is not UTF-8");
    for (size_t i = 0; node->kind == NODE_LIST && i < node->list.count; i++)
        node->list.items[i] = project(view, key, node->list.items[i]);
    return node;
}

static struct node *every_feature(struct view *view, uint64_t bits)
{
    struct node *const map = node_new(view->arena, NODE_MAP);
    for (size_t i = 0; i < FEATURE_BITS; i++)
        node_add(view->arena, map, names_text(&feature_names, UINT64_C(1) << i),
                 node_bool(view->arena, bits >> i & 1));
    if (bits >> FEATURE_BITS)
        lose(view, "the flags above bit 33");
    return map;
}

static void adjust_pipeline(struct view *view, const struct pipeline_state *state, struct node *map)
{
    if (state->version > LAST_PIPELINE_VERSION) {
        node_get(map, "Version")->number = LAST_PIPELINE_VERSION;
        lose(view, "Version 4 (printed as 3)");
    }
    if (state->resources.count == 0)
        node_get(map, "ResourceStride")->number = USUAL_RESOURCE_STRIDE;
    const struct node *const resources = node_get(map, "Resources");
    for (size_t i = 0; i < resources->list.count; i++) {
        struct node *const flags = node_get(resources->list.items[i], "Flags");
        if (flags && flags->entries.count == 0)
            node_add(view->arena, flags, "UsedByAtomic64", node_bool(view->arena, false));
    }
}

struct node *llvm_body(const struct part *part, struct buffer *lost)
{
    const struct choice *const body = &part->decoded;
    struct view view = { .arena = lost->arena, .lost = lost };
    if (body->field == &features_part.body)
        return every_feature(&view, *(const uint64_t *)body->value);
    const struct pipeline_state *const state =
        body->field == &pipeline_state_part.body ? body->value : NULL;
    view.loses_patch_masks = state && state->stage == SHADER_MESH;
    struct mapper mapper = { .arena = view.arena, .shows_derived = true, .shows_defaults = true };
    struct node *const map = field_write(&mapper, body->field, body->value);
    project_map(&view, map);
    if (state)
        adjust_pipeline(&view, state, map);
    return map;
}
