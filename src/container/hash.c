/* The hash in a container's header. */
#include "container/container.h"

#include "text/hex.h"
#include "text/text.h"

enum {
    /* Where the last block holds its second length word. */
    LAST_WORD_AT = MD5_BLOCK_SIZE - 4,
    /* From this many leftover bytes on, the ending takes two blocks. */
    TWO_BLOCKS_FROM = MD5_BLOCK_SIZE - 8,
};

static const struct names kind_names =
    NAMES({ "retail", HASH_RETAIL }, { "debug", HASH_DEBUG }, { "zero", HASH_ZERO },
          { "bypass", HASH_BYPASS }, { "preview", HASH_PREVIEW });

/* Unlike MD5's ending, this has two length words, and one of them comes before the last bytes. */
static struct digest sign(struct span file, enum hash_kind kind)
{
    const uint32_t stated = load_u32(file.data + FILE_SIZE_AT);
    const size_t end = stated >= CONTAINER_HEADER_SIZE && stated <= file.size ? stated : file.size;
    const uint32_t length = (uint32_t)(end - VERSION_AT);
    struct md5 state = md5_start();
    const struct span leftover = md5_blocks(&state, span_slice(file, VERSION_AT, length));
    const bool takes_two = leftover.size >= TWO_BLOCKS_FROM;
    uint8_t blocks[2 * MD5_BLOCK_SIZE] = { 0 };
    uint8_t *const last = takes_two ? blocks + MD5_BLOCK_SIZE : blocks;
    uint8_t *const rest = takes_two ? blocks : blocks + 4;
    if (leftover.size > 0)
        memcpy(rest, leftover.data, leftover.size);
    rest[leftover.size] = 0x80;
    store_le(last, 4, kind == HASH_DEBUG ? length << 4 | 0xF : length << 3);
    store_le(last + LAST_WORD_AT, 4,
             kind == HASH_DEBUG ? length << 2 | 0x10000000 : length << 1 | 1);
    md5_blocks(&state, (struct span){ blocks, takes_two ? sizeof blocks : MD5_BLOCK_SIZE });
    return md5_digest(&state);
}

struct digest hash_compute(struct span file, enum hash_kind kind)
{
    if (kind == HASH_RETAIL || kind == HASH_DEBUG)
        return sign(file, kind);
    /* The zero, bypass and preview hashes are sixteen bytes of 0, 1 and 2. */
    struct digest sentinel;
    memset(sentinel.bytes, (int)(kind - HASH_ZERO), DIGEST_SIZE);
    return sentinel;
}

struct container_hash hash_decode(struct span file)
{
    static const uint8_t cheapest_first[] = { HASH_ZERO, HASH_BYPASS, HASH_PREVIEW, HASH_RETAIL,
                                              HASH_DEBUG };
    struct container_hash hash = { HASH_LITERAL, { .state = DERIVED_FORCED } };
    memcpy(hash.digest.value.bytes, file.data + HASH_AT, DIGEST_SIZE);
    for (size_t i = 0; i < COUNT_OF(cheapest_first); i++) {
        const struct digest computed = hash_compute(file, cheapest_first[i]);
        if (memcmp(computed.bytes, hash.digest.value.bytes, DIGEST_SIZE) == 0)
            return (struct container_hash){ cheapest_first[i], { .value = computed } };
    }
    return hash;
}

void hash_encode(struct diagnostics *diagnostics, const struct container_hash *hash,
                 struct buffer *file)
{
    const struct span bytes = buffer_span(file);
    const struct digest digest =
        hash->kind == HASH_LITERAL ? hash->digest.value : hash_compute(bytes, hash->kind);
    memcpy(file->data + HASH_AT, digest.bytes, DIGEST_SIZE);
    if (hash->digest.state == DERIVED_STATED && hash_decode(bytes).kind == HASH_LITERAL)
        report_warning(diagnostics, hash->digest.place,
                       "Hash %s is not that of these bytes, so D3D12 will refuse them; leave it "
                       "out to have it computed, or keep it silently with { force: ... }",
                       hex_string(diagnostics->arena, digest_span(&digest)));
}

static const struct field forms[] = {
    { NULL, .kind = FIELD_NUMBER, .size = sizeof(uint8_t), .names = &kind_names },
    { NULL, .kind = FIELD_BYTES, .byte_count = DIGEST_SIZE },
    { NULL, .kind = FIELD_RECORD, .record = &forced_digest_record },
};

static bool is_letter_byte(uint8_t byte)
{
    return is_letter(byte);
}

static void read_hash(struct mapper *mapper, const struct field *field, const struct node *node,
                      void *value)
{
    struct container_hash *const hash = value;
    const struct span text = node->kind == NODE_TEXT ? node->text : span_of("");
    const bool is_word = text.size > 0 && text.size < DIGEST_SIZE &&
                         span_count_while(text, is_letter_byte) == text.size;
    const struct name *const kind = is_word ? names_find(&kind_names, text) : NULL;
    hash->kind = kind ? (uint8_t)kind->value : HASH_LITERAL;
    if (!is_word)
        digest_read(mapper, field->key, node, &hash->digest);
    else if (!kind)
        report_error(mapper->diagnostics, node->place,
                     "unknown Hash '%s'; give retail, debug, zero, bypass, preview, or 16 bytes",
                     text_excerpt(mapper->arena, text));
}

static struct node *write_hash(struct mapper *mapper, const struct field *field, const void *value)
{
    const struct container_hash *const hash = value;
    (void)field;
    if (hash->kind == HASH_LITERAL || (mapper->shows_derived && hash->kind <= HASH_DEBUG)) {
        struct node *const node = digest_write(mapper->arena, &hash->digest);
        node->comment = hash->kind == HASH_LITERAL ? "not the hash of these bytes"
                                                   : names_text(&kind_names, hash->kind);
        return node;
    }
    return hash->kind == HASH_RETAIL ? NULL : field_write(mapper, &forms[0], &hash->kind);
}

const struct custom container_hash_custom = { read_hash, write_hash, forms, COUNT_OF(forms) };
