"""Installing, converting and running the models."""
