quermesse_module(qm_farm_view FOLDERS arcade art daily day shed USES qm_farm_rules qm_farm_bots qm_account)
