# Each board names a layout of its own. This one gives the kind its name on a virtual table.
extends: board
