"""The review of a patient's medicines against the record and the library's warnings."""
