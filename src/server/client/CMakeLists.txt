quermesse_module(qm_server_client USES qm_shooter_net Threads::Threads)
