quermesse_module(qm_fair FOLDERS hub USES qm_ui qm_farm_view)
