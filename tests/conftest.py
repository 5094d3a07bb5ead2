import gc

# Checked sets leave much garbage in cycles. Collected seldom, nearly all of it is walked only once.
gc.set_threshold(1_000_000, 10, 40)


def pytest_collection_finish():
    gc.freeze()  # the tests and all that they import stay to the end


def pytest_collection_modifyitems(items):
    """Begun last, the longest tests would leave every other worker idle."""
    items.sort(key=lambda item: item.path.name != "test_docs.py")
