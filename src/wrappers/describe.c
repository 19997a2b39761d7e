#include "wrappers/describe.h"

#include "container/container.h"
#include "text/hex.h"
#include "text/scanner.h"
#include "text/spelling.h"
#include "wrappers/wrappers.h"

enum {
    /* How much of a text is searched for clues. LLVM's tests start with long comments. */
    SAMPLE_SIZE = 32 * 1024,
};

struct clue {
    const char *bytes;
    const char *verdict;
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

static const char *guess_archive(struct span bytes)
{
    static const struct clue magics[] = {
        { "PK\x03\x04", "a ZIP archive; unpack it first" },
        { "\x1F\x8B", "compressed with gzip; unpack it first" },
        { "\x28\xB5\x2F\xFD", "compressed with Zstandard; unpack it first" },
        { "\x04\x22\x4D\x18", "compressed with LZ4; unpack it first" },
        { "7z\xBC\xAF", "a 7-Zip archive; unpack it first" },
    };
    for (size_t i = 0; i < COUNT_OF(magics); i++)
        if (span_starts_with(bytes, magics[i].bytes))
            return magics[i].verdict;
    return NULL;
}

bool input_is_archive(const struct input_file *file)
{
    return guess_archive(file->bytes) != NULL;
}

static const char *guess_by_magic(struct span bytes)
{
    static const char spirv[] = "SPIR-V, which spirv-dis reads";
    static const struct clue magics[] = {
        { "\x03\x02\x23\x07", spirv },
        { "\x07\x23\x02\x03", spirv },
        { "MZ", "a Windows program or library" },
        { "\177ELF", "an ELF object or program" },
        { "MTLB", "a Metal library" },
        { "version https://git-lfs", "a Git LFS pointer; run git lfs pull" },
    };
    for (size_t i = 0; i < COUNT_OF(magics); i++)
        if (span_starts_with(bytes, magics[i].bytes))
            return magics[i].verdict;
    const uint32_t token = bytes.size >= 4 ? load_u32(bytes.data) : 0;
    if (token >> 17 == 0x7FFF && (token >> 8 & 0xFF) >= 1 && (token >> 8 & 0xFF) <= 3)
        return "a Direct3D 9 shader, which has no container";
    return guess_archive(bytes);
}

static const char *guess_by_words(const struct input_file *file)
{
    static const char hlsl[] = "HLSL source; compile it with dxc or fxc first";
    static const char c_source[] = "C source, but none of its arrays holds a container";
    static const char signature[] = "a root signature in HLSL, which dxcrootsig reads";
    static const struct clue clues[] = {
        { "target triple", "LLVM assembly" },
        { "BYTE ", c_source },
        { "unsigned char", c_source },
        { "uint8_t", c_source },
        { "SV_", hlsl },
        { "numthreads", hlsl },
        { "cbuffer", hlsl },
        { "float4", hlsl },
        { "RootFlags(", signature },
        { "DescriptorTable(", signature },
        { "CBV(", signature },
        { "#include", "C or HLSL source, with no array that holds a container" },
    };
    for (size_t i = 0; i < COUNT_OF(clues); i++)
        if (sample_has(file, clues[i].bytes))
            return clues[i].verdict;
    return NULL;
}

/* What a file without containers seems to be, or NULL. */
static const char *guess(const struct input_file *file)
{
    if (span_starts_with(file->text, CONTAINER_MAGIC))
        return "a container that was saved as text, as PowerShell's > does; have the program that "
               "made it write the file";
    switch (file->kind) {
    case INPUT_PDB:
        return "a PDB without a container, unlike those that DXC writes";
    case INPUT_BITCODE:
        return "bare LLVM bitcode";
    case INPUT_PROGRAM:
        return "a bare DXIL program";
    case INPUT_FXC_LISTING:
        return "fxc's assembly, which goes under the key Assembly of a shader's dump; "
               "dxc2yaml -d prints such a dump";
    case INPUT_IR:
        return "LLVM assembly";
    case INPUT_YAML:
        return NULL;
    default:
        if (guess_by_magic(file->bytes) || file->kind != INPUT_OTHER_TEXT)
            return guess_by_magic(file->bytes);
        return input_is_document(file) ? NULL : guess_by_words(file);
    }
}

static bool is_module(const struct input_file *file)
{
    return file->kind == INPUT_IR || file->bitcode.size > 0;
}

static const char *describe_bundle(const struct diagnostics *diagnostics,
                                   const struct input_file *file)
{
    return arena_printf(diagnostics->arena, "not a container, but one starts at offset 0x%zx%s",
                        file->first_offset,
                        advice(diagnostics, "; {DXCY_SCAN} opens all that the file holds"));
}

const char *describe_lack_of_containers(const struct diagnostics *diagnostics,
                                        const struct input_file *file)
{
    struct arena *const arena = diagnostics->arena;
    if (file->kind == INPUT_BUNDLE)
        return describe_bundle(diagnostics, file);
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
                            is_module(file) ? ", around which yaml2dxc can build one" : "");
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
    if (file->kind == INPUT_BUNDLE)
        return describe_bundle(diagnostics, file);
    const char *const verdict = guess(file);
    if (file->kind == INPUT_OTHER_BINARY && !verdict)
        return describe_lack_of_containers(diagnostics, file);
    if (file->damage || !verdict)
        return file->damage;
    return arena_printf(
        diagnostics->arena, "neither a container nor YAML: it seems to be %s%s", verdict,
        is_module(file) ? advice(diagnostics, "; {DXCY_IR} builds a shader from it") : "");
}
