#include "code/dxil/model/nodes.h"

const struct names dxil_dwarf_tags = NAMES(
    { "DW_TAG_array_type", 0x01 }, { "DW_TAG_class_type", 0x02 }, { "DW_TAG_entry_point", 0x03 },
    { "DW_TAG_enumeration_type", 0x04 }, { "DW_TAG_formal_parameter", 0x05 },
    { "DW_TAG_imported_declaration", 0x08 }, { "DW_TAG_label", 0x0A },
    { "DW_TAG_lexical_block", 0x0B }, { "DW_TAG_member", 0x0D }, { "DW_TAG_pointer_type", 0x0F },
    { "DW_TAG_reference_type", 0x10 }, { "DW_TAG_compile_unit", 0x11 },
    { "DW_TAG_string_type", 0x12 }, { "DW_TAG_structure_type", 0x13 },
    { "DW_TAG_subroutine_type", 0x15 }, { "DW_TAG_typedef", 0x16 }, { "DW_TAG_union_type", 0x17 },
    { "DW_TAG_unspecified_parameters", 0x18 }, { "DW_TAG_variant", 0x19 },
    { "DW_TAG_common_block", 0x1A }, { "DW_TAG_common_inclusion", 0x1B },
    { "DW_TAG_inheritance", 0x1C }, { "DW_TAG_inlined_subroutine", 0x1D },
    { "DW_TAG_module", 0x1E }, { "DW_TAG_ptr_to_member_type", 0x1F }, { "DW_TAG_set_type", 0x20 },
    { "DW_TAG_subrange_type", 0x21 }, { "DW_TAG_with_stmt", 0x22 },
    { "DW_TAG_access_declaration", 0x23 }, { "DW_TAG_base_type", 0x24 },
    { "DW_TAG_catch_block", 0x25 }, { "DW_TAG_const_type", 0x26 }, { "DW_TAG_constant", 0x27 },
    { "DW_TAG_enumerator", 0x28 }, { "DW_TAG_file_type", 0x29 }, { "DW_TAG_friend", 0x2A },
    { "DW_TAG_namelist", 0x2B }, { "DW_TAG_namelist_item", 0x2C }, { "DW_TAG_packed_type", 0x2D },
    { "DW_TAG_subprogram", 0x2E }, { "DW_TAG_template_type_parameter", 0x2F },
    { "DW_TAG_template_value_parameter", 0x30 }, { "DW_TAG_thrown_type", 0x31 },
    { "DW_TAG_try_block", 0x32 }, { "DW_TAG_variant_part", 0x33 }, { "DW_TAG_variable", 0x34 },
    { "DW_TAG_volatile_type", 0x35 }, { "DW_TAG_dwarf_procedure", 0x36 },
    { "DW_TAG_restrict_type", 0x37 }, { "DW_TAG_interface_type", 0x38 },
    { "DW_TAG_namespace", 0x39 }, { "DW_TAG_imported_module", 0x3A },
    { "DW_TAG_unspecified_type", 0x3B }, { "DW_TAG_partial_unit", 0x3C },
    { "DW_TAG_imported_unit", 0x3D }, { "DW_TAG_condition", 0x3F }, { "DW_TAG_shared_type", 0x40 },
    { "DW_TAG_type_unit", 0x41 }, { "DW_TAG_rvalue_reference_type", 0x42 },
    { "DW_TAG_template_alias", 0x43 }, { "DW_TAG_coarray_type", 0x44 },
    { "DW_TAG_generic_subrange", 0x45 }, { "DW_TAG_dynamic_type", 0x46 },
    { "DW_TAG_auto_variable", 0x100 }, { "DW_TAG_arg_variable", 0x101 },
    { "DW_TAG_MIPS_loop", 0x4081 }, { "DW_TAG_format_label", 0x4101 },
    { "DW_TAG_function_template", 0x4102 }, { "DW_TAG_class_template", 0x4103 },
    { "DW_TAG_GNU_template_template_param", 0x4106 },
    { "DW_TAG_GNU_template_parameter_pack", 0x4107 },
    { "DW_TAG_GNU_formal_parameter_pack", 0x4108 }, { "DW_TAG_APPLE_property", 0x4200 });

const struct names dxil_dwarf_encodings =
    NAMES({ "DW_ATE_address", 1 }, { "DW_ATE_boolean", 2 }, { "DW_ATE_complex_float", 3 },
          { "DW_ATE_float", 4 }, { "DW_ATE_signed", 5 }, { "DW_ATE_signed_char", 6 },
          { "DW_ATE_unsigned", 7 }, { "DW_ATE_unsigned_char", 8 }, { "DW_ATE_imaginary_float", 9 },
          { "DW_ATE_packed_decimal", 10 }, { "DW_ATE_numeric_string", 11 }, { "DW_ATE_edited", 12 },
          { "DW_ATE_signed_fixed", 13 }, { "DW_ATE_unsigned_fixed", 14 },
          { "DW_ATE_decimal_float", 15 }, { "DW_ATE_UTF", 16 });

const struct names dxil_dwarf_languages = NAMES(
    { "DW_LANG_C89", 1 }, { "DW_LANG_C", 2 }, { "DW_LANG_Ada83", 3 }, { "DW_LANG_C_plus_plus", 4 },
    { "DW_LANG_Cobol74", 5 }, { "DW_LANG_Cobol85", 6 }, { "DW_LANG_Fortran77", 7 },
    { "DW_LANG_Fortran90", 8 }, { "DW_LANG_Pascal83", 9 }, { "DW_LANG_Modula2", 10 },
    { "DW_LANG_Java", 11 }, { "DW_LANG_C99", 12 }, { "DW_LANG_Ada95", 13 },
    { "DW_LANG_Fortran95", 14 }, { "DW_LANG_PLI", 15 }, { "DW_LANG_ObjC", 16 },
    { "DW_LANG_ObjC_plus_plus", 17 }, { "DW_LANG_UPC", 18 }, { "DW_LANG_D", 19 },
    { "DW_LANG_Python", 20 }, { "DW_LANG_OpenCL", 21 }, { "DW_LANG_Go", 22 },
    { "DW_LANG_Modula3", 23 }, { "DW_LANG_Haskell", 24 }, { "DW_LANG_C_plus_plus_03", 25 },
    { "DW_LANG_C_plus_plus_11", 26 }, { "DW_LANG_OCaml", 27 }, { "DW_LANG_Rust", 28 },
    { "DW_LANG_C11", 29 }, { "DW_LANG_Swift", 30 }, { "DW_LANG_Julia", 31 },
    { "DW_LANG_Dylan", 32 }, { "DW_LANG_C_plus_plus_14", 33 }, { "DW_LANG_Fortran03", 34 },
    { "DW_LANG_Fortran08", 35 }, { "DW_LANG_Mips_Assembler", 0x8001 });

const struct names dxil_dwarf_virtualities =
    NAMES({ "DW_VIRTUALITY_none", 0 }, { "DW_VIRTUALITY_virtual", 1 },
          { "DW_VIRTUALITY_pure_virtual", 2 });

const struct names dxil_debug_flags = NAMES(
    { "DIFlagPublic", 3 }, { "DIFlagPrivate", 1 }, { "DIFlagProtected", 2 },
    { "DIFlagFwdDecl", 1 << 2 }, { "DIFlagAppleBlock", 1 << 3 },
    { "DIFlagBlockByrefStruct", 1 << 4 }, { "DIFlagVirtual", 1 << 5 },
    { "DIFlagArtificial", 1 << 6 }, { "DIFlagExplicit", 1 << 7 }, { "DIFlagPrototyped", 1 << 8 },
    { "DIFlagObjcClassComplete", 1 << 9 }, { "DIFlagObjectPointer", 1 << 10 },
    { "DIFlagVector", 1 << 11 }, { "DIFlagStaticMember", 1 << 12 },
    { "DIFlagLValueReference", 1 << 13 }, { "DIFlagRValueReference", 1 << 14 });

const struct names dxil_dwarf_operations =
    NAMES({ "DW_OP_deref", DXIL_DW_OP_DEREF }, { "DW_OP_plus", DXIL_DW_OP_PLUS },
          { "DW_OP_bit_piece", DXIL_DW_OP_BIT_PIECE });
