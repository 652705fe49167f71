quermesse_module(qm_ui USES qm_gfx qm_audio qm_catalogue_data)
