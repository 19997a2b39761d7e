/* vkd3d, which implements D3D12 on Vulkan, reads root signatures that were written by hand. */
#include "support/support.h"

#include <vkd3d_shader.h>

static const char *signature_of(int version, const char *descriptor_flag, const char *range_flag)
{
    return format("Parts:\n"
                  "- Name: RTS0\n"
                  "  RootSignature:\n"
                  "    Version: %d\n"
                  "    Parameters:\n"
                  "    - ParameterType: Constants32Bit\n"
                  "      ShaderVisibility: Vertex\n"
                  "      Constants: { ShaderRegister: 1, RegisterSpace: 2, Num32BitValues: 3 }\n"
                  "    - ParameterType: UAV\n"
                  "      Descriptor: { ShaderRegister: 4, RegisterSpace: 5, %s }\n"
                  "    - ParameterType: DescriptorTable\n"
                  "      ShaderVisibility: Pixel\n"
                  "      Table:\n"
                  "        Ranges:\n"
                  "        - { RangeType: CBV, BaseShaderRegister: 6 }\n"
                  "        - { RangeType: SRV, NumDescriptors: 7, BaseShaderRegister: 8,\n"
                  "            RegisterSpace: 9, OffsetInDescriptorsFromTableStart: 10, %s }\n"
                  "    Samplers:\n"
                  "    - { ShaderRegister: 11, RegisterSpace: 12, ShaderVisibility: Hull,\n"
                  "        Filter: ComparisonAnisotropic, AddressU: Mirror, AddressV: Clamp,\n"
                  "        AddressW: Border, MipLODBias: -1.5, MaxAnisotropy: 13,\n"
                  "        ComparisonFunc: Greater, BorderColor: OpaqueBlack,\n"
                  "        MinLOD: 0.25, MaxLOD: 14 }\n"
                  "    AllowInputAssemblerInputLayout: true\n"
                  "    DenyGeometryShaderRootAccess: true\n",
                  version, descriptor_flag, range_flag);
}

static int parse(struct span container, struct vkd3d_shader_versioned_root_signature_desc *parsed)
{
    const struct vkd3d_shader_code code = { container.data, container.size };
    return vkd3d_shader_parse_root_signature(&code, parsed, NULL);
}

static void assert_sampler(const struct vkd3d_shader_static_sampler_desc *sampler)
{
    ck_assert_int_eq(sampler->filter, VKD3D_SHADER_FILTER_COMPARISON_ANISOTROPIC);
    ck_assert_int_eq(sampler->address_u, VKD3D_SHADER_TEXTURE_ADDRESS_MODE_MIRROR);
    ck_assert_int_eq(sampler->address_v, VKD3D_SHADER_TEXTURE_ADDRESS_MODE_CLAMP);
    ck_assert_int_eq(sampler->address_w, VKD3D_SHADER_TEXTURE_ADDRESS_MODE_BORDER);
    ck_assert_float_eq(sampler->mip_lod_bias, -1.5F);
    ck_assert_uint_eq(sampler->max_anisotropy, 13);
    ck_assert_int_eq(sampler->comparison_func, VKD3D_SHADER_COMPARISON_FUNC_GREATER);
    ck_assert_int_eq(sampler->border_colour, VKD3D_SHADER_STATIC_BORDER_COLOUR_OPAQUE_BLACK);
    ck_assert_float_eq(sampler->min_lod, 0.25F);
    ck_assert_float_eq(sampler->max_lod, 14);
    ck_assert_uint_eq(sampler->shader_register, 11);
    ck_assert_uint_eq(sampler->register_space, 12);
    ck_assert_int_eq(sampler->shader_visibility, VKD3D_SHADER_VISIBILITY_HULL);
}

static void assert_table(const struct vkd3d_shader_root_descriptor_table1 *table)
{
    ck_assert_uint_eq(table->descriptor_range_count, 2);
    const struct vkd3d_shader_descriptor_range1 *const ranges = table->descriptor_ranges;
    ck_assert_int_eq(ranges[0].range_type, VKD3D_SHADER_DESCRIPTOR_TYPE_CBV);
    ck_assert_uint_eq(ranges[0].descriptor_count, 1);
    ck_assert_uint_eq(ranges[0].base_shader_register, 6);
    ck_assert_uint_eq(ranges[0].descriptor_table_offset, UINT32_MAX);
    ck_assert_int_eq(ranges[1].range_type, VKD3D_SHADER_DESCRIPTOR_TYPE_SRV);
    ck_assert_uint_eq(ranges[1].descriptor_count, 7);
    ck_assert_uint_eq(ranges[1].base_shader_register, 8);
    ck_assert_uint_eq(ranges[1].register_space, 9);
    ck_assert_uint_eq(ranges[1].descriptor_table_offset, 10);
}

/* All that both versions have. */
static void assert_content(const struct vkd3d_shader_root_signature_desc1 *signature)
{
    ck_assert_int_eq(signature->flags,
                     VKD3D_SHADER_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT |
                         VKD3D_SHADER_ROOT_SIGNATURE_FLAG_DENY_GEOMETRY_SHADER_ROOT_ACCESS);
    ck_assert_uint_eq(signature->parameter_count, 3);
    const struct vkd3d_shader_root_parameter1 *const parameters = signature->parameters;

    ck_assert_int_eq(parameters[0].parameter_type,
                     VKD3D_SHADER_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS);
    ck_assert_int_eq(parameters[0].shader_visibility, VKD3D_SHADER_VISIBILITY_VERTEX);
    ck_assert_uint_eq(parameters[0].u.constants.shader_register, 1);
    ck_assert_uint_eq(parameters[0].u.constants.register_space, 2);
    ck_assert_uint_eq(parameters[0].u.constants.value_count, 3);

    ck_assert_int_eq(parameters[1].parameter_type, VKD3D_SHADER_ROOT_PARAMETER_TYPE_UAV);
    ck_assert_int_eq(parameters[1].shader_visibility, VKD3D_SHADER_VISIBILITY_ALL);
    ck_assert_uint_eq(parameters[1].u.descriptor.shader_register, 4);
    ck_assert_uint_eq(parameters[1].u.descriptor.register_space, 5);

    ck_assert_int_eq(parameters[2].parameter_type,
                     VKD3D_SHADER_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE);
    ck_assert_int_eq(parameters[2].shader_visibility, VKD3D_SHADER_VISIBILITY_PIXEL);
    assert_table(&parameters[2].u.descriptor_table);

    ck_assert_uint_eq(signature->static_sampler_count, 1);
    assert_sampler(signature->static_samplers);
}

START_TEST(reads_version_1_0)
{
    struct vkd3d_shader_versioned_root_signature_desc parsed;
    struct vkd3d_shader_versioned_root_signature_desc converted;
    ck_assert_int_eq(parse(build(signature_of(1, "", "")), &parsed), VKD3D_OK);
    ck_assert_int_eq(parsed.version, VKD3D_SHADER_ROOT_SIGNATURE_VERSION_1_0);
    ck_assert_int_eq(vkd3d_shader_convert_root_signature(
                         &converted, VKD3D_SHADER_ROOT_SIGNATURE_VERSION_1_1, &parsed),
                     VKD3D_OK);
    assert_content(&converted.u.v_1_1);
    vkd3d_shader_free_root_signature(&converted);
    vkd3d_shader_free_root_signature(&parsed);
}
END_TEST

START_TEST(reads_version_1_1)
{
    const char *const yaml = signature_of(2, "DATA_VOLATILE: true", "DATA_STATIC: true");
    struct vkd3d_shader_versioned_root_signature_desc parsed;
    ck_assert_int_eq(parse(build(yaml), &parsed), VKD3D_OK);
    ck_assert_int_eq(parsed.version, VKD3D_SHADER_ROOT_SIGNATURE_VERSION_1_1);
    assert_content(&parsed.u.v_1_1);
    const struct vkd3d_shader_root_parameter1 *const parameters = parsed.u.v_1_1.parameters;
    ck_assert_int_eq(parameters[1].u.descriptor.flags,
                     VKD3D_SHADER_ROOT_DESCRIPTOR_FLAG_DATA_VOLATILE);
    ck_assert_int_eq(parameters[2].u.descriptor_table.descriptor_ranges[1].flags,
                     VKD3D_SHADER_DESCRIPTOR_RANGE_FLAG_DATA_STATIC);
    vkd3d_shader_free_root_signature(&parsed);
}
END_TEST

/* This shows that vkd3d did check the hash in the tests above. */
START_TEST(refuses_a_wrong_hash)
{
    const char *const yaml =
        format("Header: { Hash: { force: 00112233445566778899AABBCCDDEEFF } }\n%s",
               signature_of(2, "", ""));
    struct vkd3d_shader_versioned_root_signature_desc parsed;
    ck_assert_int_eq(parse(build(yaml), &parsed), VKD3D_ERROR_INVALID_ARGUMENT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, reads_version_1_0);
    tcase_add_test(tests, reads_version_1_1);
    tcase_add_test(tests, refuses_a_wrong_hash);
}
