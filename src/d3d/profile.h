/* The targets of fxc, such as ps_5_0. Its parts number the stages and shader models differently. */
#ifndef DXCY_D3D_PROFILE_H
#define DXCY_D3D_PROFILE_H

#define PROFILE_NAME(stage, code, major_shift, major, minor)                                       \
    {                                                                                              \
        stage "_" #major "_" #minor, (uint32_t)(code) << 16 | (major) << (major_shift) | (minor)   \
    }

/* The struct names of one stage, whose `code` fills the upper half of the word. */
#define PROFILE_NAMES(stage, code, major_shift)                                                    \
    PROFILE_NAME(stage, code, major_shift, 4, 0), PROFILE_NAME(stage, code, major_shift, 4, 1),    \
        PROFILE_NAME(stage, code, major_shift, 5, 0), PROFILE_NAME(stage, code, major_shift, 5, 1)

#endif
