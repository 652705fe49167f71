quermesse_module(qm_shooter_view FOLDERS brecho controls hud match menu models models/costume models/weapons modes online sound streaks world USES qm_account qm_shooter_net)
