quermesse_module(qm_orbita_view FOLDERS art stop shop menus parts USES qm_orbita_rules qm_orbita_bots qm_account)
