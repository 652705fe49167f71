quermesse_module(qm_audio USES qm_core)
