quermesse_module(qm_gfx USES qm_platform)
