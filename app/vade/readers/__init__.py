"""One module a format, each turning a file into documents."""
