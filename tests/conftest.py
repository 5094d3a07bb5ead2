import gc

# As the command line does. A worker keeps many packs, and each collection would walk them all.
gc.set_threshold(100_000, 40, 40)


def pytest_collection_finish():
    gc.freeze()  # the tests and all that they import stay to the end


def pytest_collection_modifyitems(items):
    """Begun last, the longest tests would leave every other worker idle."""
    items.sort(key=lambda item: item.path.name != "test_docs.py")
