"""The parts of the check: a text becomes atoms, the atoms get scopes, and two texts are compared."""
