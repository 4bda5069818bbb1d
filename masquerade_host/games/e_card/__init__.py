"""E-Card: Emperor, Citizen and Slave."""
