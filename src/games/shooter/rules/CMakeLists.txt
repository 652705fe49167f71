quermesse_module(qm_shooter_rules FOLDERS horde paths referees rewards streaks USES qm_core)
