"""Win rates and tuning, worked out in other processes while the designer goes on."""
