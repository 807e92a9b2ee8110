"""Moving through a search in both directions without storing its steps."""
