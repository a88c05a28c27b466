"""The `d20` library. Import it from here, and nowhere else.

It pins lark-parser 0.9, which imports two modules by names that Python 3.15 has dropped.
"""

import sys
from importlib import import_module
from typing import Any

sys.modules.setdefault("sre_parse", import_module("re._parser"))
sys.modules.setdefault("sre_constants", import_module("re._constants"))

d20: Any = import_module("d20")
