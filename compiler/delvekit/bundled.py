"""Where the bundled schemas, content and templates lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; an editable install reads the checkout's.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

SCHEMA = _ROOT / "schema"
CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
