--- !dxcontainer
Validate:        true  # A build refuses an invalid shader. Delete this line to make a broken fixture.
Header:
  Version:
    Major:           1
    Minor:           0
Parts:
  - Name:            ISGN
    Signature:
      Parameters:
        - Name:            TEXCOORD
          Index:           0
          SystemValue:     Undefined
          CompType:        Float32
          Register:        0
          Mask:            3
          ExclusiveMask:   3
  - Name:            OSGN
    Signature:
      Parameters:
        - Name:            SV_Target
          Index:           0
          SystemValue:     Undefined
          CompType:        Float32
          Register:        0
          Mask:            15
          ExclusiveMask:   0
  - Name:            SHEX
    Code:
      Assembly:        |
        ps_5_0
        dcl_globalFlags refactoringAllowed
        dcl_constantbuffer cb0[1], immediateIndexed
        dcl_sampler s0, mode_default
        dcl_resource_texture2d (float,float,float,float) t0
        dcl_input_ps linear v0.xy
        dcl_output o0.xyzw
        dcl_temps 1
        sample_indexable(texture2d)(float,float,float,float) r0.xyzw, v0.xyxx, t0.xyzw, s0
        lt r0.w, r0.w, l(0.500000)
        if_nz r0.w
          discard_nz l(-1)
        endif
        mul o0.xyz, r0.xyzx, cb0[0].xyzx
        mov o0.w, l(1.000000)
        ret
...
