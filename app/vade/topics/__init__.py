"""The page of one drug or condition: what the library says of it, part by part."""
