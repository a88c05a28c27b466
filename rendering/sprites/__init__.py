"""The one sprite set. Each function takes a size in pixels and is cached."""
