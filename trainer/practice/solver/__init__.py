"""Playing hands against a solved spot."""
