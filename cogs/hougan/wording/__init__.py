"""The Hougan in words."""
