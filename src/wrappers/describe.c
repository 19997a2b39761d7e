/* Words for a file that is not what a call needs. */
#include "wrappers/wrappers.h"

#include "container/container.h"
#include "text/hex.h"
#include "text/scanner.h"
#include "text/spelling.h"

enum {
    /* How much of a text is searched for clues. LLVM's tests start with long comments. */
    SAMPLE_SIZE = 32 * 1024,
};

#define UNPACK "; unpack it first"
#define HLSL "HLSL source; compile it with dxc or fxc first"
#define C_SOURCE "C source, but none of its arrays holds a container"
#define SIGNATURE "a root signature in HLSL, which dxcrootsig reads"

struct clue {
    const char *bytes;
    const char *verdict;
};

/* At the start of a file. */
static const struct clue magics[] = {
    { "PK\x03\x04", "a ZIP archive" UNPACK },
    { "\x1F\x8B", "compressed with gzip" UNPACK },
    { "\x28\xB5\x2F\xFD", "compressed with Zstandard" UNPACK },
    { "\x04\x22\x4D\x18", "compressed with LZ4" UNPACK },
    { "7z\xBC\xAF", "a 7-Zip archive" UNPACK },
    { "\x03\x02\x23\x07", "SPIR-V, which spirv-dis reads" },
    { "\x07\x23\x02\x03", "SPIR-V, which spirv-dis reads" },
    { "MZ", "a Windows program or library" },
    { "\177ELF", "an ELF object or program" },
    { "MTLB", "a Metal library" },
    { "version https://git-lfs", "a Git LFS pointer; run git lfs pull" },
};

/* Anywhere in a text. */
static const struct clue words[] = {
    { "target triple", "LLVM assembly" },
    { "BYTE ", C_SOURCE },
    { "unsigned char", C_SOURCE },
    { "uint8_t", C_SOURCE },
    { "SV_", HLSL },
    { "numthreads", HLSL },
    { "cbuffer", HLSL },
    { "float4", HLSL },
    { "RootFlags(", SIGNATURE },
    { "DescriptorTable(", SIGNATURE },
    { "CBV(", SIGNATURE },
    { "#include", "C or HLSL source, with no array that holds a container" },
};

static const char *const kinds[INPUT_OTHER_TEXT + 1] = {
    [INPUT_PDB] = "a PDB without a container, unlike those that DXC writes",
    [INPUT_BITCODE] = "bare LLVM bitcode",
    [INPUT_PROGRAM] = "a bare DXIL program",
    [INPUT_IR] = "LLVM assembly",
    [INPUT_FXC_LISTING] = "fxc's assembly, which goes under the key Assembly of dxc2yaml -d's dump",
};

static bool sample_has(const struct input_file *file, const char *piece)
{
    const struct span sample = span_slice(file->text, 0, SAMPLE_SIZE);
    for (size_t at = 0; (at = span_find(sample, at, (uint8_t)*piece)) < sample.size; at++)
        if (span_starts_with(span_from(sample, at), piece))
            return true;
    return false;
}

static bool leads_up_to_key(uint32_t c)
{
    return is_space(c) || c == '{' || c == '"' || c == '\'';
}

bool input_is_document(const struct input_file *file)
{
    if (file->kind != INPUT_YAML && file->kind != INPUT_OTHER_TEXT)
        return false;
    struct scanner line = { .source.text = span_slice(file->text, 0, SAMPLE_SIZE) };
    for (; !scanner_at_end(&line); scanner_take_line(&line)) {
        scanner_take_while(&line, leads_up_to_key);
        if (spelled_like(scanner_take_while(&line, is_letter), "Parts") &&
            (scanner_at_end(&line) || span_has(span_of(":\"'\r\n"), scanner_peek(&line, 0))))
            return true;
    }
    return file->kind == INPUT_YAML &&
           (sample_has(file, DOCUMENT_TAG) || sample_has(file, "\"Parts\""));
}

static const char *guess_by_magic(struct span bytes)
{
    for (size_t i = 0; i < COUNT_OF(magics); i++)
        if (span_starts_with(bytes, magics[i].bytes))
            return magics[i].verdict;
    const uint32_t token = bytes.size >= 4 ? load_u32(bytes.data) : 0;
    const bool is_d3d9 =
        token >> 17 == 0x7FFF && (token >> 8 & 0xFF) >= 1 && (token >> 8 & 0xFF) <= 3;
    return is_d3d9 ? "a Direct3D 9 shader, which has no container" : NULL;
}

bool is_archive(struct span bytes)
{
    return guess_by_magic(bytes) && strstr(guess_by_magic(bytes), UNPACK);
}

/* What a file without containers seems to be, or NULL. */
static const char *guess(const struct input_file *file)
{
    if (span_starts_with(file->text, CONTAINER_MAGIC))
        return "a container that was saved as text, as PowerShell's > does; have the program that "
               "made it write the file";
    if (kinds[file->kind] || file->kind == INPUT_YAML || input_is_document(file))
        return kinds[file->kind];
    const char *verdict = guess_by_magic(file->bytes);
    for (size_t i = 0; !verdict && file->kind == INPUT_OTHER_TEXT && i < COUNT_OF(words); i++)
        verdict = sample_has(file, words[i].bytes) ? words[i].verdict : NULL;
    return verdict;
}

const char *describe_lack_of_containers(const struct diagnostics *diagnostics,
                                        const struct input_file *file)
{
    struct arena *const arena = diagnostics->arena;
    if (file->kind == INPUT_BUNDLE)
        return arena_printf(arena, "not a container, but one starts at offset 0x%zx%s",
                            file->first_offset,
                            advice(diagnostics, "; {DXCY_SCAN} opens all that the file holds"));
    if (file->damage)
        return file->damage;
    if (file->bitcode.size > 0)
        return arena_printf(arena, "not a container: it seems to be %s%s", guess(file),
                            advice(diagnostics, "; {DXCY_SCAN} makes up a container around it"));
    if (file->kind == INPUT_OTHER_TEXT && file->text.size > LIMIT_SOURCE_SEARCHED)
        return arena_printf(
            arena,
            "not a container: no C array in the first %d MiB of this text holds one, "
            "and the rest of a text over %d MiB is not searched",
            (int)(LIMIT_SOURCE_LEAD / MIB), (int)(LIMIT_SOURCE_SEARCHED / MIB));
    if (file->kind == INPUT_EMPTY)
        return "not a container: the file is empty";
    const char *verdict = guess(file);
    if (!verdict && input_is_text(file) && text_is_utf8(file->text))
        verdict = input_is_document(file) ? "a YAML document, which yaml2dxc builds" : "text";
    if (verdict)
        return arena_printf(arena, "not a container: it seems to be %s%s", verdict,
                            file->kind == INPUT_IR ? ", around which yaml2dxc can build one" : "");
    return arena_printf(arena,
                        "not a container: it starts with the bytes %s, not with '" CONTAINER_MAGIC
                        "', and has none inside unless it is compressed",
                        hex_string(arena, span_slice(file->bytes, 0, NAME_SIZE)));
}

const char *describe_lack_of_header(const struct diagnostics *diagnostics,
                                    const struct input_file *file)
{
    if (file->kind == INPUT_CONTAINER)
        return arena_printf(diagnostics->arena,
                            "a container's header takes %d bytes, but the file has %zu%s",
                            CONTAINER_HEADER_SIZE, file->bytes.size,
                            advice(diagnostics, "; {DXCY_SALVAGE} dumps what is there"));
    if (file->containers.count > 0)
        return "not a container itself, so the bytes of the whole file are taken";
    return describe_lack_of_containers(diagnostics, file);
}

const char *describe_lack_of_yaml(const struct diagnostics *diagnostics,
                                  const struct input_file *file)
{
    if (file->kind == INPUT_CONTAINER)
        return "this is a container, not YAML; dxc2yaml dumps it";
    if (file->containers.count > 0)
        return "this file holds a container, not YAML; dxc2yaml dumps it";
    const char *const verdict = guess(file);
    if (file->kind == INPUT_BUNDLE || file->damage ||
        (file->kind == INPUT_OTHER_BINARY && !verdict))
        return describe_lack_of_containers(diagnostics, file);
    const bool is_module = file->kind == INPUT_IR || file->bitcode.size > 0;
    const char *const way_out = is_module ? "; {DXCY_IR} builds a shader from it" : "";
    return verdict ? arena_printf(diagnostics->arena,
                                  "neither a container nor YAML: it seems to be %s%s", verdict,
                                  advice(diagnostics, way_out))
                   : NULL;
}
