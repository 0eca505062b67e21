"""The rule language. One declaration gives validation, JSON Schema, editors and help."""
