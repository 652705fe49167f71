quermesse_module(qm_shooter_rules USES qm_core)
