quermesse_module(qm_mines_view FOLDERS art board menus USES qm_mines_rules qm_account)
