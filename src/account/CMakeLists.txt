quermesse_module(qm_account USES qm_ui)
