quermesse_module(qm_orbita_rules FOLDERS amulets USES qm_core)
