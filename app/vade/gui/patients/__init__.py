"""The Patients screen."""
