quermesse_module(qm_lab_screens USES qm_fair)
