quermesse_module(qm_farm_view FOLDERS art day shed USES qm_farm_rules qm_farm_bots qm_ui)
