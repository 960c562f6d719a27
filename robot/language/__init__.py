"""YAML and rule text become a checked system; mistakes become errors with file, line and column."""
