"""Reading YAML with its places, and changing it without disturbing its layout."""
