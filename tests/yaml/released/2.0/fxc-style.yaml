--- !dxcontainer
Header:
  Version:
    Major:           1
    Minor:           0
Parts:
  - Name:            RDEF
    Reflection:
      Profile:         ps_5_0
      Creator:         'dxcyaml''s tests'
      CompileFlags:    { NoPreshader: true }
      Bindings:
        - { Name: albedo, Type: Texture, Register: 3, Dimension: Texture2D, ReturnType: Float, Components: 4 }
        - { Name: Scene, Type: CBuffer, Register: 0 }
      Buffers:
        - Name:            Scene
          Variables:
            - { Name: view, Offset: 0, Size: 64, Type: float4x4 }
            - { Name: tint, Offset: 64, Size: 16, Type: float4, Used: true, Default: [ 1, 0.5, 0.25, 1 ] }
            - Name:            lights
              Offset:          80
              Size:            64
              Type:
                Name:            Light
                Elements:        2
                Members:
                  - { Name: color, Offset: 0, Type: float4 }
                  - { Name: flags, Offset: 16, Type: uint4 }
  - Name:            ISGN
    Signature:
      Parameters:
        - Name:            COLOR
          Index:           0
          SystemValue:     Undefined
          CompType:        Float32
          Register:        0
          Mask:            15
          ExclusiveMask:   0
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
        dcl_constantbuffer cb0[5], immediateIndexed
        dcl_output o0.xyzw
        mov o0.xyzw, cb0[4].xyzw
        ret
  - Name:            STAT
    Statistics:
      Instructions:    2
      Declarations:    1
      StaticFlowControl: 1
      MovInstructions: 1
  - Name:            LIBF
    Container:
      Header:
        Version:
          Major:           1
          Minor:           0
      Parts:
        - Name:            PRIV
          PrivateData:     '0102'
...
