#include "parts/shader_hash.h"

#include "parts/program.h"
#include "text/hex.h"

#define DIGEST_FIELD .kind = FIELD_BYTES, .size = sizeof(struct span), .byte_count = DIGEST_SIZE

static const struct field forced_digest_fields[] = { { "force", DIGEST_FIELD, .required = true } };
const struct record forced_digest_record = { "a forced digest",
                                             RECORD_OF(struct span, forced_digest_fields) };

void digest_read(struct mapper *mapper, const char *key, const struct node *node,
                 struct derived_digest *digest)
{
    const struct node *const forced = forced_value(node);
    struct span bytes = { NULL, 0 };
    field_read(mapper, &forced_digest_fields[0], key, forced ? forced : node, &bytes);
    digest->state = forced ? DERIVED_FORCED : DERIVED_STATED;
    digest->place = node->place;
    if (bytes.size == DIGEST_SIZE)
        memcpy(digest->value.bytes, bytes.data, DIGEST_SIZE);
}

struct node *digest_write(struct arena *arena, const struct derived_digest *digest)
{
    struct node *const bytes = node_bytes(arena, digest_span(&digest->value));
    return digest->state == DERIVED_FORCED ? node_wrap(arena, "force", bytes) : bytes;
}

static void read_digest(struct mapper *mapper, const struct field *field, const struct node *node,
                        void *value)
{
    digest_read(mapper, field->key, node, value);
}

static struct node *write_digest(struct mapper *mapper, const struct field *field,
                                 const void *value)
{
    (void)field;
    const struct derived_digest *const digest = value;
    if (digest->state == DERIVED_ABSENT && !mapper->shows_derived)
        return NULL;
    struct node *const node = digest_write(mapper->arena, digest);
    if (digest->state == DERIVED_FORCED)
        node->comment = "not the MD5 of the bitcode";
    return node;
}

static const struct field digest_forms[] = {
    { NULL, DIGEST_FIELD },
    { NULL, .kind = FIELD_RECORD, .record = &forced_digest_record },
};
static const struct custom digest_custom = { read_digest, write_digest, digest_forms,
                                             COUNT_OF(digest_forms) };

static const struct names hash_flag_names = NAMES({ "IncludesSource", HASH_INCLUDES_SOURCE });

static const struct field hash_fields[] = {
    { "OtherFlags", AS_FLAGS(struct shader_hash, flags, hash_flag_names), WIRE(0, 4) },
    { "Digest", AS_CUSTOM(struct shader_hash, digest, digest_custom) },
};

/* Prints `IncludesSource: false`, since the usual HASH part would otherwise be an empty map. */
static void show_false_flag(struct mapper *mapper, const void *model, struct node *map)
{
    if (((const struct shader_hash *)model)->flags & HASH_INCLUDES_SOURCE)
        return;
    const struct node others = *map;
    *map = (struct node){ .kind = NODE_MAP };
    node_add(mapper->arena, map, "IncludesSource", node_bool(mapper->arena, false));
    for (size_t i = 0; i < others.entries.count; i++)
        *APPEND(mapper->arena, map->entries) = others.entries.items[i];
}

static const struct record hash_record = { "a shader hash",
                                           RECORD_OF(struct shader_hash, hash_fields),
                                           .annotate = show_false_flag };

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct shader_hash *const hash = body;
    record_decode(data, &hash_record, 0, hash);
    const struct span digest = cursor_bytes(data, DIGEST_SIZE, "the digest");
    if (cursor_ok(data))
        memcpy(hash->digest.value.bytes, digest.data, DIGEST_SIZE);
    hash->digest.state = DERIVED_STATED;
    hash->digest.from_bytes = true;
}

/* NULL if the part is absent, or no program. */
static const struct digest *bitcode_digest(struct arena *arena, struct described_part *part)
{
    struct program program;
    if (!part->has_digest && program_of(arena, part->data, &program)) {
        part->digest = md5_of(program.bitcode);
        part->has_digest = true;
    }
    return part->has_digest ? &part->digest : NULL;
}

static void compute_digest(struct part_context *context, struct derived_digest *digest,
                           bool includes_source)
{
    const struct digest *const computed =
        bitcode_digest(context->arena, includes_source ? context->debug_shader : context->shader);
    if (computed)
        digest->value = *computed;
    else
        report_warning(context->diagnostics, context->place,
                       "there is no %s program to compute the Digest from, so it is zero; state "
                       "it, or remove this part",
                       includes_source ? "ILDB" : "DXIL");
}

/* What the Xbox compilers hash is not known, so no digest of theirs is provably wrong. */
static bool has_vendor_data(struct arena *arena, const struct described_part *part)
{
    struct program program;
    return program_of(arena, part->data, &program) &&
           program.before_bitcode.size + program.after_bitcode.size > 0;
}

static void check_digest(struct part_context *context, struct derived_digest *digest)
{
    const struct digest *const computed = bitcode_digest(context->arena, context->shader);
    const bool is_right =
        computed && span_equal(digest_span(computed), digest_span(&digest->value));
    const bool is_wrong =
        computed && !is_right && !has_vendor_data(context->arena, context->shader);
    if (digest->from_bytes)
        digest->state = is_right ? DERIVED_ABSENT : is_wrong ? DERIVED_FORCED : DERIVED_STATED;
    else if (is_wrong && digest->state == DERIVED_STATED)
        report_warning(context->diagnostics, digest->place,
                       "Digest is not the MD5 of the bitcode, %s; leave it out to have it "
                       "computed, or keep it silently with { force: ... }",
                       hex_string(context->arena, digest_span(computed)));
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct shader_hash *const hash = body;
    const bool includes_source = hash->flags & HASH_INCLUDES_SOURCE;
    /*
     * With IncludesSource, DXC hashes the debug module before it moves the root signature out of
     * it. ILDB may therefore hash differently, and a stated digest is not checked.
     */
    if (hash->digest.state == DERIVED_ABSENT)
        compute_digest(context, &hash->digest, includes_source);
    else if (!includes_source)
        check_digest(context, &hash->digest);
    record_encode(out, &hash_record, 0, hash);
    buffer_append(out, digest_span(&hash->digest.value));
}

const struct part_kind shader_hash_part = {
    BODY("Hash", struct shader_hash, hash_record),
    .names = "HASH",
    .decode = decode,
    .encode = encode,
    .describes_others = true,
};
