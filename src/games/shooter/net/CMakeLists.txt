quermesse_module(qm_shooter_net FOLDERS sim USES qm_shooter_bots)
