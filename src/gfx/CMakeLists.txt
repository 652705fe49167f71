quermesse_module(qm_gfx FOLDERS scene USES qm_platform)
