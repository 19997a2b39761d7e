--- !dxcontainer
Header:
  Version:
    Major:           1
    Minor:           0
Parts:
  - Name:            SHEX
    Code:
      Assembly:        |
        ps_5_0
        dcl_output o0.xyzw
        mov o0.xyzw, l(1.000000,0.500000,0,1.000000)
        ret
  - Name:            Aon9
    Level9:
      Samplers:
        - { Target: 0, Texture: 2, Sampler: 1 }
      Constants:
        - { Target: 0, Buffer: 0, Register: 4, Count: 1 }
      Assembly:        |  # Feature level 9 runs this in place of the model 4 code; edit both
        ps_2_0
        dcl t0.xy
        dcl_2d s0
        texld r0, t0, s0
        mul r0, r0, c0
        mov oC0, r0
  - Name:            IFCE
    ClassLinkage:
      Types:
        - { Name: Ambient, Stride: 1 }
        - { Name: Spot, Stride: 3, Textures: 1, Samplers: 1 }
      Instances:
        - { Name: sky, Type: 0, Buffer: 0, Register: 4 }
      Slots:
        - Types:           [ 0, 1 ]
          Tables:          [ 0, 1 ]
  - Name:            LIBH
    Library:
      Creator:         my linker
      Functions:
        - { Name: Brighten, HasLevel9Pixel: true }
  - Name:            LFS0
    Function:
      Parameters:
        - Name:            Brighten
          Class:           Scalar
          BaseType:        Void
          Rows:            0
          Columns:         0
        - Name:            color
          Class:           Vector
          BaseType:        Float
          Rows:            1
          Columns:         3
          In:              true
          InRegister:      0
          InComponent:     0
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
        dcl_sampler s0, mode_default
        dcl_resource_texture2d (float,float,float,float) t0
        dcl_input_ps linear v0.xy
        dcl_output o0.xyzw
        sample o0.xyzw, v0.xyxx, t0.xyzw, s0
        ret
...
