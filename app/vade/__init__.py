"""Vade answers clinical questions from your own documents, offline.

The names in `__all__` are the public Python API, as docs/python.md describes them.
"""

import os
from importlib import import_module
from typing import Any

# ONNX Runtime uploads telemetry unless this is set before its first import. Every Vade process,
# workers included, imports this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# Imported on first use, so that a worker process does not load the whole engine.
_HOMES = {
    "Answer": "answer.answer",
    "Filters": "library.records",
    "Quote": "search.quote",
    "Section": "search.section",
    "Vade": "engine",
    "VadeError": "errors",
}
__all__ = ["Answer", "Filters", "Quote", "Section", "Vade", "VadeError"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'vade' has no attribute {name!r}")
    return getattr(import_module(f"vade.{_HOMES[name]}"), name)
