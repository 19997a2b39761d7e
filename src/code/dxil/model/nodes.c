#include "code/dxil/model/nodes.h"

/* Each takes a field's name and position in the record; the last two also its turn in a walk. */
#define NUMBER(name, position) name, DXIL_FIELD_NUMBER, position
#define NAMED(name, position, table) name, DXIL_FIELD_NUMBER, position, .words = &(table)
#define TAG(position) NAMED("tag", position, dxil_dwarf_tags)
#define FLAGS(position) "flags", DXIL_FIELD_FLAGS, position, .words = &dxil_debug_flags
#define BOOLEAN(name, position) name, DXIL_FIELD_BOOLEAN, position, .always = true
#define STRING(name, position, turn) name, DXIL_FIELD_STRING, position, turn
#define NODE(name, position, turn) name, DXIL_FIELD_METADATA, position, turn
#define ESSENTIAL .always = true, .required = true

#define FIELDS(...)                                                                                \
    (const struct dxil_node_field[]){ __VA_ARGS__ },                                               \
        COUNT_OF(((const struct dxil_node_field[]){ __VA_ARGS__ }))

const struct dxil_node_layout dxil_node_layouts[DXIL_METADATA_KINDS] = {
    [DXIL_METADATA_TUPLE] = { "", .rest = DXIL_REST_METADATA },
    [DXIL_DI_LOCATION] = { "DILocation",
                           FIELDS({ NUMBER("line", 1), .always = true }, { NUMBER("column", 2) },
                                  { NODE("scope", 3, 1), ESSENTIAL },
                                  { NODE("inlinedAt", 4, 2) }) },
    [DXIL_DI_GENERIC] = { "GenericDINode",
                          FIELDS({ TAG(1), ESSENTIAL }, { STRING("header", 3, 1) }),
                          DXIL_REST_METADATA },
    [13] = { "DISubrange", FIELDS({ "count", DXIL_FIELD_SIGNED, 1, ESSENTIAL },
                                  { "lowerBound", DXIL_FIELD_SIGNED, 2, .rotated = true }) },
    [14] = { "DIEnumerator",
             FIELDS({ STRING("name", 2, 1), ESSENTIAL },
                    { "value", DXIL_FIELD_SIGNED, 1, .rotated = true, ESSENTIAL }) },
    [15] = { "DIBasicType",
             FIELDS({ TAG(1), .fallback = 0x24 }, { STRING("name", 2, 1) }, { NUMBER("size", 3) },
                    { NUMBER("align", 4) }, { NAMED("encoding", 5, dxil_dwarf_encodings) }) },
    [16] = { "DIFile", FIELDS({ STRING("filename", 1, 1), ESSENTIAL },
                              { STRING("directory", 2, 2), ESSENTIAL }) },
    [17] = { "DIDerivedType",
             FIELDS({ TAG(1), ESSENTIAL }, { STRING("name", 2, 3) }, { NODE("scope", 5, 2) },
                    { NODE("file", 3, 1) }, { NUMBER("line", 4) },
                    { NODE("baseType", 6, 4), ESSENTIAL }, { NUMBER("size", 7) },
                    { NUMBER("align", 8) }, { NUMBER("offset", 9) }, { FLAGS(10) },
                    { NODE("extraData", 11, 5) }) },
    [18] = { "DICompositeType",
             FIELDS({ TAG(1), ESSENTIAL }, { STRING("name", 2, 3) }, { NODE("scope", 5, 2) },
                    { NODE("file", 3, 1) }, { NUMBER("line", 4) }, { NODE("baseType", 6, 4) },
                    { NUMBER("size", 7) }, { NUMBER("align", 8) }, { NUMBER("offset", 9) },
                    { FLAGS(10) }, { NODE("elements", 11, 5) },
                    { NAMED("runtimeLang", 12, dxil_dwarf_languages) },
                    { NODE("vtableHolder", 13, 6) }, { NODE("templateParams", 14, 7) },
                    { STRING("identifier", 15, 8) }) },
    [19] = { "DISubroutineType", FIELDS({ FLAGS(1) }, { NODE("types", 2, 1), ESSENTIAL }) },
    [20] = { "DICompileUnit",
             FIELDS({ NAMED("language", 1, dxil_dwarf_languages), ESSENTIAL },
                    { NODE("file", 2, 1), ESSENTIAL }, { STRING("producer", 3, 2) },
                    { BOOLEAN("isOptimized", 4) }, { STRING("flags", 5, 3) },
                    { NUMBER("runtimeVersion", 6), .always = true },
                    { STRING("splitDebugFilename", 7, 4) },
                    { NUMBER("emissionKind", 8), .always = true }, { NODE("enums", 9, 5) },
                    { NODE("retainedTypes", 10, 6) }, { NODE("subprograms", 11, 7) },
                    { NODE("globals", 12, 8) }, { NODE("imports", 13, 9) },
                    { NUMBER("dwoId", 14) }) },
    [DXIL_DI_SUBPROGRAM] = { "DISubprogram",
                             FIELDS({ STRING("name", 2, 3) }, { STRING("linkageName", 3, 4) },
                                    { NODE("scope", 1, 2), .always = true }, { NODE("file", 4, 1) },
                                    { NUMBER("line", 5) }, { NODE("type", 6, 5) },
                                    { BOOLEAN("isLocal", 7) },
                                    { BOOLEAN("isDefinition", 8), .fallback = 1 },
                                    { NUMBER("scopeLine", 9) }, { NODE("containingType", 10, 6) },
                                    { NAMED("virtuality", 11, dxil_dwarf_virtualities) },
                                    { NUMBER("virtualIndex", 12) }, { FLAGS(13) },
                                    { BOOLEAN("isOptimized", 14) }, { NODE("function", 15, 7) },
                                    { NODE("templateParams", 16, 8) },
                                    { NODE("declaration", 17, 9) },
                                    { NODE("variables", 18, 10) }) },
    [DXIL_DI_LEXICAL_BLOCK] = { "DILexicalBlock",
                                FIELDS({ NODE("scope", 1, 2), ESSENTIAL }, { NODE("file", 2, 1) },
                                       { NUMBER("line", 3) }, { NUMBER("column", 4) }) },
    [DXIL_DI_LEXICAL_BLOCK_FILE] = { "DILexicalBlockFile",
                                     FIELDS({ NODE("scope", 1, 2), ESSENTIAL },
                                            { NODE("file", 2, 1) },
                                            { NUMBER("discriminator", 3), ESSENTIAL }) },
    [24] = { "DINamespace", FIELDS({ STRING("name", 3, 3) }, { NODE("scope", 1, 2), ESSENTIAL },
                                   { NODE("file", 2, 1) }, { NUMBER("line", 4) }) },
    [25] = { "DITemplateTypeParameter",
             FIELDS({ STRING("name", 1, 1) }, { NODE("type", 2, 2), ESSENTIAL }) },
    [26] = { "DITemplateValueParameter",
             FIELDS({ TAG(1), .fallback = 0x30 }, { STRING("name", 2, 1) }, { NODE("type", 3, 2) },
                    { NODE("value", 4, 3), ESSENTIAL }) },
    [27] = { "DIGlobalVariable",
             FIELDS({ STRING("name", 2, 2) }, { STRING("linkageName", 3, 5) },
                    { NODE("scope", 1, 1), .always = true }, { NODE("file", 4, 3) },
                    { NUMBER("line", 5) }, { NODE("type", 6, 4) }, { BOOLEAN("isLocal", 7) },
                    { BOOLEAN("isDefinition", 8), .fallback = 1 }, { NODE("variable", 9, 6) },
                    { NODE("declaration", 10, 7) }) },
    [DXIL_DI_LOCAL_VARIABLE] = { "DILocalVariable",
                                 FIELDS({ TAG(1), ESSENTIAL }, { STRING("name", 3, 2) },
                                        { NUMBER("arg", 7) }, { NODE("scope", 2, 1), ESSENTIAL },
                                        { NODE("file", 4, 3) }, { NUMBER("line", 5) },
                                        { NODE("type", 6, 4) }, { FLAGS(8) }) },
    [DXIL_DI_EXPRESSION] = { "DIExpression", .rest = DXIL_REST_NUMBERS },
    [30] = { "DIObjCProperty",
             FIELDS({ STRING("name", 1, 1) }, { NODE("file", 2, 2) }, { NUMBER("line", 3) },
                    { STRING("setter", 4, 4) }, { STRING("getter", 5, 3) },
                    { NUMBER("attributes", 6) }, { NODE("type", 7, 5) }) },
    [31] = { "DIImportedEntity", FIELDS({ TAG(1), ESSENTIAL }, { STRING("name", 5, 3) },
                                        { NODE("scope", 2, 1), ESSENTIAL },
                                        { NODE("entity", 3, 2) }, { NUMBER("line", 4) }) },
    [32] = { "DIModule", FIELDS({ NODE("scope", 1, 1), ESSENTIAL }, { STRING("name", 2, 2) },
                                { STRING("configMacros", 3, 3) }, { STRING("includePath", 4, 4) },
                                { STRING("isysroot", 5, 5) }) },
};

size_t dxil_node_record_length(const struct dxil_node_layout *layout)
{
    /* A GenericDINode also has a version, which is always 0. */
    return 1 + layout->field_count + (layout->rest == DXIL_REST_METADATA);
}

uint64_t dxil_node_field(const struct dxil_metadata *node, const char *name)
{
    const struct dxil_node_layout *const layout = &dxil_node_layouts[node->kind];
    for (size_t i = 0; i < layout->field_count; i++)
        if (strcmp(layout->fields[i].name, name) == 0)
            return node->fields[i];
    return 0;
}

bool dxil_node_operand(const struct dxil_metadata *node, size_t turn, dxil_metadata_id *operand)
{
    const struct dxil_node_layout *const layout = &dxil_node_layouts[node->kind];
    for (size_t i = 0; i < layout->field_count; i++) {
        if (layout->fields[i].turn == turn + 1) {
            *operand = (dxil_metadata_id)node->fields[i];
            return true;
        }
    }
    /* A GenericDINode's header has had the first turn. */
    const size_t at = layout->field_count + turn - (node->kind == DXIL_DI_GENERIC);
    if (layout->rest != DXIL_REST_METADATA || at >= node->count)
        return false;
    *operand = (dxil_metadata_id)node->fields[at];
    return true;
}
