quermesse_module(qm_core)
