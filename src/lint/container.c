/* The rules for a container's header and part table, its hashes, and each part by itself. */
#include "container/kinds.h"
#include "container/traits.h"
#include "lint/agreement.h"
#include "lint/rootsig/rules.h"
#include "parts/program.h"
#include "parts/rdat/runtime_data.h"
#include "text/hex.h"
#include "text/text.h"

static void check_flaw(struct findings *findings, const struct lint_subject *subject,
                       const struct flaw *flaw)
{
    static const char *const keys[] = { [FLAW_MAGIC] = "Magic",
                                        [FLAW_FILE_SIZE] = "FileSize",
                                        [FLAW_PART_COUNT] = "PartCount",
                                        [FLAW_PART_OFFSET] = "PartOffsets",
                                        [FLAW_PART_SIZE] = "Size" };
    const struct container *const container = subject->container;
    const struct container_header *const header = &container->header;
    const struct path *const in_part = PATH_ITEM(subject->path, "Parts", flaw->part);
    struct path field = { PATH_KEY(subject->path, "Header"), keys[flaw->site], NO_INDEX };
    uint64_t number =
        flaw->site == FLAW_FILE_SIZE ? header->file_size.value : header->part_count.value;
    if (flaw->site == FLAW_PART_OFFSET) {
        field.index = flaw->part;
        number = header->part_offsets.items[flaw->part].value;
    } else if (flaw->site == FLAW_PART_SIZE) {
        field.parent = in_part;
        number = container->parts.items[flaw->part].size.value;
    }
    findings->part = field.parent == in_part ? container->parts.items[flaw->part].name : NO_PART;
    findings_add(findings, flaw->is_damage ? RULE_DAMAGED_CONTAINER : RULE_PART_PLACEMENT, &field,
                 flaw->site == FLAW_MAGIC
                     ? text_safe(findings->arena, span_slice(subject->bytes, 0, NAME_SIZE))
                     : findings_number(findings, number),
                 "%s", flaw->message);
}

static void check_frame(struct findings *findings, const struct lint_subject *subject)
{
    const struct container_version version = subject->container->header.version;
    const size_t extra = subject->container->tail.size;
    findings->part = NO_PART;
    if (version.major != 1)
        findings_add(findings, RULE_CONTAINER_VERSION,
                     PATH_KEY(PATH_KEY(subject->path, "Header"), "Version"),
                     arena_printf(findings->arena, "%d.%d", version.major, version.minor),
                     "the container's version is %d.%d, but only 1.0 exists", version.major,
                     version.minor);
    if (extra > 0)
        findings_add(findings, RULE_EXTRA_BYTES, PATH_KEY(subject->path, "Tail"),
                     findings_number(findings, extra),
                     "%zu bytes at offset 0x%zx follow the container; give D3D12 only the bytes "
                     "before them",
                     extra, subject->bytes.size - extra);
}

static bool is_pdb(const struct container *container)
{
    bool has_debug_part = false;
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct span name = container->parts.items[i].name;
        if (!part_has_trait(name, TRAIT_IN_PDB))
            return false;
        has_debug_part |= part_has_trait(name, TRAIT_DEBUG);
    }
    return has_debug_part;
}

static void check_hash(struct findings *findings, const struct lint_subject *subject)
{
    const struct container_hash *const hash = &subject->container->header.hash;
    const struct path *const field = PATH_KEY(PATH_KEY(subject->path, "Header"), "Hash");
    if (hash->kind == HASH_LITERAL) {
        const struct digest right = hash_compute(subject->bytes, HASH_RETAIL);
        const char *const text = hex_string(findings->arena, digest_span(&hash->digest.value));
        findings_add(findings, RULE_STALE_HASH, field, text,
                     "the hash %s is stale: the bytes changed after they were signed, and now give "
                     "%s; to sign them again, build their YAML without Hash",
                     text, hex_string(findings->arena, digest_span(&right)));
    } else if (hash->kind == HASH_ZERO) {
        findings_add(findings, RULE_UNSIGNED, field, "zero",
                     "the hash is zero, so the container is not signed yet; sign it before it "
                     "is given to D3D12");
    } else if (hash->kind == HASH_BYPASS) {
        findings_add(findings, RULE_BYPASS_HASH, field, "bypass",
                     "the hash is the bypass mark: the container is not signed, and only "
                     "runtimes from Agility SDK 1.615 on take it");
    } else if (hash->kind == HASH_PREVIEW) {
        findings_add(findings, RULE_PREVIEW_HASH, field, "preview",
                     "the hash is the preview mark: D3D12 takes the container only with "
                     "experimental shader models turned on");
    }
}

/* `first` is the index of the first part of that name. */
static void check_name(struct findings *findings, const struct path *path, size_t first,
                       bool has_dxil)
{
    const char *const name = text_safe(findings->arena, findings->part);
    if (first != path->index && !part_has_trait(findings->part, TRAIT_MAY_REPEAT))
        findings_add(findings, RULE_REPEATED_PART, PATH_KEY(path, "Name"), name,
                     "part %zu is named '%s' too, and readers take that one; remove one of them "
                     "before the container goes to DXC's validator",
                     first, name);
    else if (has_dxil && !part_is_known(findings->part))
        findings_add(findings, RULE_UNKNOWN_PART, PATH_KEY(path, "Name"), name,
                     "D3D12 ignores a part named '%s', but DXC's validator does not know it; data "
                     "of your own belongs in PRIV",
                     name);
}

/* `holder` leads to the map that has the signature; `data` is its bytes. */
static void check_unreadable_signature(struct findings *findings, const struct path *holder,
                                       struct span data, const char *problem)
{
    const struct path *const path = PATH_KEY(holder, "RootSignature");
    if (data.size < sizeof(uint32_t) || rules_check_version(findings, path, load_u32(data.data)))
        findings_add(findings, RULE_DAMAGED_SIGNATURE, path, NULL,
                     "the root signature cannot be read: %s", problem);
}

static void check_signature(struct findings *findings, const struct path *holder,
                            struct root_signature *signature, size_t size)
{
    const struct node *const source = path_node(holder, findings->source);
    if (source)
        root_signature_locate(findings->arena, signature, source);
    rules_check(findings, PATH_KEY(holder, "RootSignature"), signature);
    rules_check_offsets(findings, PATH_KEY(holder, "RootSignature"), signature, size);
}

static void check_subobjects(struct findings *findings, const struct path *body,
                             const struct runtime_data *library)
{
    for (size_t i = 0; i < library->subobjects.count; i++) {
        const struct subobject *const subobject = &library->subobjects.items[i];
        const struct path *const path = PATH_ITEM(body, "Subobjects", i);
        if (subobject->root_signature) {
            check_signature(findings, path, subobject->root_signature, subobject->signature_size);
            rules_check_use(findings, PATH_KEY(path, "RootSignature"), subobject->root_signature,
                            subobject->kind == SUBOBJECT_LOCAL_ROOT_SIGNATURE);
        } else if (subobject->problem) {
            check_unreadable_signature(findings, path, subobject->signature_data,
                                       subobject->problem);
        }
    }
}

/* `damage` is the rule for a part that cannot be used. */
static void check_body(struct findings *findings, const struct path *path, const struct part *part,
                       enum rule damage)
{
    const struct part_kind *const kind = kind_of_body(part->decoded.field);
    const struct path *const body = PATH_KEY(path, kind->body.key);
    const struct shader_hash *const hash = part->decoded.value;
    const struct program *const program = part->decoded.value;
    if (kind == &root_signature_part) {
        check_signature(findings, path, part->decoded.value, part->data.size);
    } else if (kind == &runtime_data_part) {
        check_subobjects(findings, body, part->decoded.value);
    } else if (kind == &shader_hash_part && hash->digest.state == DERIVED_FORCED) {
        const char *const text = hex_string(findings->arena, digest_span(&hash->digest.value));
        findings_add(
            findings, RULE_WRONG_DIGEST, PATH_KEY(body, "Digest"), text,
            "the digest %s is not the MD5 of the bitcode, so tools will look for the wrong "
            "debug information",
            text);
    } else if (kind == &program_part && program->words.value > part->data.size / 4) {
        const char *const text = findings_number(findings, program->words.value);
        findings_add(findings, damage, PATH_KEY(body, "Size"), text,
                     "the program claims %s words of 4 bytes, but its part has %zu bytes", text,
                     part->data.size);
    } else if (kind == &nested_container_part) {
        /* D3D12 never opens a container inside a part, so nothing in one is an error. */
        const bool was_lenient = findings->lenient;
        findings->lenient = true;
        lint_container(findings, &(struct lint_subject){ part->decoded.value, part->data, body });
        findings->lenient = was_lenient;
    }
}

static void check_content(struct findings *findings, const struct path *path,
                          const struct part *part)
{
    const enum rule damage = part_has_trait(part->name, TRAIT_READ_BY_RUNTIME)
                                 ? RULE_DAMAGED_PART
                                 : RULE_UNREADABLE_PART;
    /* A part that is cut short has been blamed already. */
    if (part->data.size != part->size.value)
        return;
    if (part->decoded.field)
        check_body(findings, path, part, damage);
    else if (span_is(part->name, "RTS0"))
        check_unreadable_signature(findings, path, part->data, part->problem);
    else if (part->problem)
        findings_add(findings, damage, path, NULL, "%s cannot be read: %s",
                     text_safe(findings->arena, part->name), part->problem);
}

enum hash_state lint_container(struct findings *findings, const struct lint_subject *subject)
{
    const struct container *const container = subject->container;
    for (size_t i = 0; i < container->flaws.count; i++)
        check_flaw(findings, subject, &container->flaws.items[i]);
    if (container->is_raw)
        return container_has_header(container->raw) ? STATE_NOT_READ : STATE_NO_CONTAINER;
    check_frame(findings, subject);
    const enum hash_state state = is_pdb(container) ? STATE_PDB : container->header.hash.kind;
    if (state != STATE_PDB)
        check_hash(findings, subject);

    struct dictionary names = { .arena = findings->arena };
    const bool has_dxil = container_part(container, span_of("DXIL")) != NULL;
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct part *const part = part_decode(&container->parts.items[i]);
        const struct path *const path = PATH_ITEM(subject->path, "Parts", i);
        if (part->is_lone_offset)
            continue;
        findings->part = part->name;
        check_name(findings, path, *dictionary_intern(&names, part->name, i), has_dxil);
        check_content(findings, path, part);
    }
    if (has_dxil)
        lint_dxil(findings, subject);
    else
        lint_fxc(findings, subject);
    return state;
}
