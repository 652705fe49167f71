quermesse_module(qm_mines_rules USES qm_core)
