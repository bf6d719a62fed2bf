"""Settings, and the installing of models."""
