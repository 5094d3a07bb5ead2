"""Playing many games, on one core, several or a cluster, and counting what happened."""
