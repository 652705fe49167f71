quermesse_module(qm_shooter_rules FOLDERS horde paths referees streaks USES qm_core)
