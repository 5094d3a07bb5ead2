import gc

# As the command line does. A worker keeps many packs, and each collection would walk them all.
gc.set_threshold(100_000)
