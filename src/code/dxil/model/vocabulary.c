#include "code/dxil/model/vocabulary.h"

const struct names dxil_simple_types =
    NAMES({ "void", DXIL_VOID }, { "label", DXIL_LABEL }, { "metadata", DXIL_METADATA },
          { "half", DXIL_HALF }, { "float", DXIL_FLOAT }, { "double", DXIL_DOUBLE });

const struct names dxil_opcodes = NAMES(
    { "call", DXIL_OP_CALL }, { "extractvalue", DXIL_OP_EXTRACTVALUE }, { "icmp", DXIL_OP_ICMP },
    { "fcmp", DXIL_OP_FCMP }, { "select", DXIL_OP_SELECT }, { "phi", DXIL_OP_PHI },
    { "insertvalue", DXIL_OP_INSERTVALUE }, { "extractelement", DXIL_OP_EXTRACTELEMENT },
    { "insertelement", DXIL_OP_INSERTELEMENT }, { "shufflevector", DXIL_OP_SHUFFLEVECTOR },
    { "getelementptr", DXIL_OP_GETELEMENTPTR }, { "alloca", DXIL_OP_ALLOCA },
    { "load", DXIL_OP_LOAD }, { "store", DXIL_OP_STORE }, { "atomicrmw", DXIL_OP_ATOMICRMW },
    { "cmpxchg", DXIL_OP_CMPXCHG }, { "fence", DXIL_OP_FENCE }, { "ret", DXIL_OP_RET },
    { "br", DXIL_OP_BR }, { "switch", DXIL_OP_SWITCH }, { "unreachable", DXIL_OP_UNREACHABLE });

const struct names dxil_integer_operators =
    NAMES({ "add", 0 }, { "sub", 1 }, { "mul", 2 }, { "udiv", 3 }, { "sdiv", 4 }, { "urem", 5 },
          { "srem", 6 }, { "shl", 7 }, { "lshr", 8 }, { "ashr", 9 }, { "and", 10 }, { "or", 11 },
          { "xor", 12 });

const struct names dxil_floating_operators =
    NAMES({ "fadd", 0 }, { "fsub", 1 }, { "fmul", 2 }, { "fdiv", 4 }, { "frem", 6 });

const struct names dxil_casts =
    NAMES({ "trunc", DXIL_TRUNC }, { "zext", DXIL_ZEXT }, { "sext", DXIL_SEXT },
          { "fptoui", DXIL_FPTOUI }, { "fptosi", DXIL_FPTOSI }, { "uitofp", DXIL_UITOFP },
          { "sitofp", DXIL_SITOFP }, { "fptrunc", DXIL_FPTRUNC }, { "fpext", DXIL_FPEXT },
          { "ptrtoint", DXIL_PTRTOINT }, { "inttoptr", DXIL_INTTOPTR }, { "bitcast", DXIL_BITCAST },
          { "addrspacecast", DXIL_ADDRSPACECAST });

static const struct names integer_predicates =
    NAMES({ "eq", 32 }, { "ne", 33 }, { "ugt", 34 }, { "uge", 35 }, { "ult", 36 }, { "ule", 37 },
          { "sgt", 38 }, { "sge", 39 }, { "slt", 40 }, { "sle", 41 });

static const struct names floating_predicates =
    NAMES({ "false", 0 }, { "oeq", 1 }, { "ogt", 2 }, { "oge", 3 }, { "olt", 4 }, { "ole", 5 },
          { "one", 6 }, { "ord", 7 }, { "uno", 8 }, { "ueq", 9 }, { "ugt", 10 }, { "uge", 11 },
          { "ult", 12 }, { "ule", 13 }, { "une", 14 }, { "true", 15 });

const struct names dxil_atomic_operations =
    NAMES({ "xchg", 0 }, { "add", 1 }, { "sub", 2 }, { "and", 3 }, { "nand", 4 }, { "or", 5 },
          { "xor", 6 }, { "max", 7 }, { "min", 8 }, { "umax", 9 }, { "umin", 10 });

const struct names dxil_orderings = NAMES({ "unordered", 1 }, { "monotonic", 2 }, { "acquire", 3 },
                                          { "release", 4 }, { "acq_rel", 5 }, { "seq_cst", 6 });

static const struct names wrapping_flags = NAMES({ "nuw", DXIL_NUW }, { "nsw", DXIL_NSW });

static const struct names exact_flags = NAMES({ "exact", DXIL_EXACT });

static const struct names fast_math_flags =
    NAMES({ "fast", DXIL_ALL_FAST }, { "nnan", 2 }, { "ninf", 4 }, { "nsz", 8 }, { "arcp", 16 });

static const struct names address_flags = NAMES({ "inbounds", DXIL_INBOUNDS });

static const struct names no_words = { NULL, 0 };

const struct names dxil_linkages =
    NAMES({ "external", 0 }, { "appending", 2 }, { "internal", 3 }, { "extern_weak", 7 },
          { "common", 8 }, { "private", 9 }, { "available_externally", 12 }, { "weak", 16 },
          { "weak_odr", 17 }, { "linkonce", 18 }, { "linkonce_odr", 19 });

const struct names dxil_visibilities = NAMES({ "default", 0 }, { "hidden", 1 }, { "protected", 2 });

const struct names dxil_dll_storages = NAMES({ "dllimport", 1 }, { "dllexport", 2 });

const struct names dxil_thread_local_modes =
    NAMES({ "localdynamic", 2 }, { "initialexec", 3 }, { "localexec", 4 });

const struct names dxil_conventions =
    NAMES({ "ccc", 0 }, { "fastcc", 8 }, { "coldcc", 9 }, { "ghccc", 10 }, { "webkit_jscc", 12 },
          { "anyregcc", 13 }, { "preserve_mostcc", 14 }, { "preserve_allcc", 15 },
          { "x86_stdcallcc", 64 }, { "x86_fastcallcc", 65 }, { "arm_apcscc", 66 },
          { "arm_aapcscc", 67 }, { "arm_aapcs_vfpcc", 68 }, { "msp430_intrcc", 69 },
          { "x86_thiscallcc", 70 }, { "ptx_kernel", 71 }, { "ptx_device", 72 }, { "spir_func", 75 },
          { "spir_kernel", 76 }, { "intel_ocl_bicc", 77 }, { "x86_64_sysvcc", 78 },
          { "x86_64_win64cc", 79 }, { "x86_vectorcallcc", 80 });

const struct names dxil_comdat_selections = NAMES(
    { "any", 1 }, { "exactmatch", 2 }, { "largest", 3 }, { "noduplicates", 4 }, { "samesize", 5 });

const struct names dxil_attribute_words = NAMES(
    { "alwaysinline", 2 }, { "builtin", 35 }, { "byval", 3 }, { "inalloca", 38 }, { "cold", 36 },
    { "convergent", 43 }, { "inlinehint", 4 }, { "inreg", 5 }, { "jumptable", 40 },
    { "minsize", 6 }, { "naked", 7 }, { "nest", 8 }, { "noalias", 9 }, { "nobuiltin", 10 },
    { "nocapture", 11 }, { "noduplicate", 12 }, { "noimplicitfloat", 13 }, { "noinline", 14 },
    { "nonlazybind", 15 }, { "nonnull", 39 }, { "noredzone", 16 }, { "noreturn", 17 },
    { "nounwind", 18 }, { "optsize", 19 }, { "optnone", 37 }, { "readnone", 20 },
    { "readonly", 21 }, { "argmemonly", 45 }, { "returned", 22 }, { "returns_twice", 23 },
    { "signext", 24 }, { "ssp", 26 }, { "sspreq", 27 }, { "sspstrong", 28 }, { "safestack", 44 },
    { "sret", 29 }, { "sanitize_address", 30 }, { "sanitize_thread", 31 },
    { "sanitize_memory", 32 }, { "uwtable", 33 }, { "zeroext", 34 }, { "align", 1 },
    { "dereferenceable", 41 }, { "dereferenceable_or_null", 42 }, { "alignstack", 25 });

const struct names *dxil_operation_words(enum dxil_opcode opcode)
{
    static const struct names *const words[DXIL_OP_UNREACHABLE + 1] = {
        [DXIL_OP_BINARY] = &dxil_integer_operators,
        [DXIL_OP_FLOATING_BINARY] = &dxil_floating_operators,
        [DXIL_OP_CAST] = &dxil_casts,
        [DXIL_OP_ICMP] = &integer_predicates,
        [DXIL_OP_FCMP] = &floating_predicates,
        [DXIL_OP_ATOMICRMW] = &dxil_atomic_operations,
    };
    return words[opcode] ? words[opcode] : &no_words;
}

const struct names *dxil_flag_words(enum dxil_opcode opcode, unsigned operation)
{
    /* By the code of the operator, from add to ashr. */
    static const struct names *const integer_flags[] = {
        &wrapping_flags, &wrapping_flags, &wrapping_flags, &exact_flags, &exact_flags,
        &no_words,       &no_words,       &wrapping_flags, &exact_flags, &exact_flags,
    };
    if (opcode == DXIL_OP_BINARY && operation < COUNT_OF(integer_flags))
        return integer_flags[operation];
    if (opcode == DXIL_OP_FLOATING_BINARY || opcode == DXIL_OP_FCMP)
        return &fast_math_flags;
    return opcode == DXIL_OP_GETELEMENTPTR ? &address_flags : &no_words;
}

bool dxil_attribute_has_number(uint64_t code)
{
    return code == DXIL_ATTRIBUTE_ALIGN || code == DXIL_ATTRIBUTE_ALIGNSTACK ||
           code == DXIL_ATTRIBUTE_DEREFERENCEABLE || code == DXIL_ATTRIBUTE_DEREFERENCEABLE_OR_NULL;
}
