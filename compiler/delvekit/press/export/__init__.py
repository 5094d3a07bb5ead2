"""Files for other tools: pictures, Tabletop Simulator and cutting machines."""
