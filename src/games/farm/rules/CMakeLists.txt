quermesse_module(qm_farm_rules USES qm_core)
