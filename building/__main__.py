import os
import sys
from importlib import import_module
from pathlib import Path

# It works from the source beside it, whatever is installed or was built before.
os.environ["DELVEKIT_PLAIN"] = "1"
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "compiler"))
import_module("building.command").main()
