"""Vade answers clinical questions from your own documents, offline."""

import os

# ONNX Runtime uploads telemetry unless this is set before its first import. Every Vade process,
# workers included, imports this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
