quermesse_module(qm_shooter_rules FOLDERS horde paths referees USES qm_core)
