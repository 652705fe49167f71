quermesse_module(qm_shooter_net FOLDERS sim voice USES qm_shooter_bots)
