"""The parts of the check: a text becomes atoms with scopes, and rules compare two texts."""
