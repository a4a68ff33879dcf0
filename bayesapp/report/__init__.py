"""Results as sentences, tables, worked solutions and code to copy."""
