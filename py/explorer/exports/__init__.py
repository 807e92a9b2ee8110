"""Files for places that allow no iframe."""
